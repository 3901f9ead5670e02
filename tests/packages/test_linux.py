import json
import shutil
import subprocess
import unittest

from program import Display
from roots import Root, assert_is_picture, package


class Linux(unittest.TestCase):
    def test_the_deb_installs_with_all_that_it_needs(self):
        display = Display()
        self.addCleanup(display.close)
        for suite in ("bookworm", "trixie"):
            with self.subTest(suite):
                root = Root(self, suite)
                shutil.copy(package("*.deb"), root.path / "tmp/lab.deb")
                root.run("apt-get update -qq && apt-get install -y -qq --no-install-recommends /tmp/lab.deb")
                self.assertEqual(json.loads(root.run("backtrack solve queens 8 --json"))["nodes"], 114)
                root.run("backtrack lesson:symmetry --screenshot /tmp/window.png", display)
                assert_is_picture(self, root.path / "tmp/window.png")

                share = root.path / "usr/share"
                subprocess.run(["desktop-file-validate", share / "applications/backtrack-lab.desktop"], check=True)
                self.assertTrue((share / "icons/hicolor/scalable/apps/backtrack-lab.svg").exists())
                manual = subprocess.run(f"zcat {share}/man/man1/backtrack.1.gz | groff -man -ww -Tascii",
                                        shell=True, capture_output=True, text=True, check=True)
                self.assertEqual(manual.stderr, "")
                notices = (share / "doc/backtrack-lab/THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
                self.assertIn("Omar Cornut", notices)
                self.assertEqual((share / "doc/backtrack-lab/backtrack.html").read_bytes(), package("*.html").read_bytes())
                self.assertIn("SIL Open Font License", notices.split("== JetBrains Mono ==")[1])
                root.run("apt-get purge -y -qq backtrack-lab && test ! -e /usr/bin/backtrack")

    def test_the_archive_needs_nothing_but_the_c_library(self):
        root = Root(self)
        shutil.copy(package("*.tar.gz"), root.path / "tmp/lab.tar.gz")
        root.run("cd /root && tar -xf /tmp/lab.tar.gz && */bin/backtrack export queens 6 -o /tmp/tree.png")
        assert_is_picture(self, root.path / "tmp/tree.png")

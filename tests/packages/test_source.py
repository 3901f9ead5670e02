"""A clone of the committed tree, in a root that has never built anything."""
import re
import subprocess
import unittest

from program import ROOT, Display
from roots import Root, assert_is_picture


class Source(unittest.TestCase):
    def clone(self):
        root = Root(self)
        subprocess.run(["git", "clone", "--quiet", ROOT.as_uri(), root.path / "lab"], check=True)
        return root

    def test_the_two_commands_of_the_readme_and_then_plain_cmake(self):
        readme = (ROOT / "README.md").read_text(encoding="utf-8")
        start, test = re.findall(r"^(\./run.*?) +#", readme, re.MULTILINE)
        display = Display()
        self.addCleanup(display.close)
        root = self.clone()
        root.run(f"cd /lab && {start} --screenshot /tmp/window.png", display)
        assert_is_picture(self, root.path / "tmp/window.png")
        self.assertIn("100% tests passed", root.run(f"cd /lab && {test}"))

        root.run("cd /lab && rm -r build && export CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) && "
                 "cmake -B build && cmake --build build && cmake --install build")
        self.assertIn('"nodes":114', root.run("/usr/local/bin/backtrack solve queens 8 --json"))

    def test_the_core_alone_needs_no_graphics(self):
        root = self.clone()
        root.run("apt-get update -qq && apt-get install -y -qq --no-install-recommends "
                 "g++ cmake make libfmt-dev libgtest-dev libgmock-dev librapidcheck-dev")
        self.assertNotRegex(root.run("dpkg-query -W"), "libx11|libgl1|glfw")
        self.assertIn("100% tests passed", root.run(
            "cd /lab && cmake -B build -DBACKTRACK_APP=OFF -DBACKTRACK_TESTS=ON && "
            "cmake --build build --parallel $(nproc) && ctest --test-dir build"))

"""Minimal Debian roots, made by debootstrap, with nothing in them that a test did not put there."""
import os
import pathlib
import shlex
import shutil
import subprocess
import tempfile

from program import ROOT

PACKAGES = ROOT / "build-packages"


def package(pattern):
    found, = PACKAGES.glob(pattern)
    return found


class Root:
    def __init__(self, test, suite="bookworm"):
        pristine = ROOT / "build-roots" / suite
        if not pristine.exists():
            unfinished = pristine.with_suffix(".part")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.parent.mkdir(exist_ok=True)
            subprocess.run(["debootstrap", "--variant=minbase", suite, unfinished, os.environ["MIRROR"]],
                           check=True, stdout=subprocess.DEVNULL)
            unfinished.rename(pristine)
        self.path = pathlib.Path(test.enterContext(tempfile.TemporaryDirectory(dir=pristine.parent))) / "root"
        subprocess.run(["cp", "-a", pristine, self.path], check=True)
        # The root uses this system's mirror, so it takes this system's word on how old that may be.
        dates = subprocess.check_output(["apt-config", "dump", "Acquire::Check-Valid-Until", "Acquire::Check-Date"])
        (self.path / "etc/apt/apt.conf.d/50mirror").write_bytes(dates)

    def run(self, script, display=None):
        """Runs a shell script inside, with none of our environment, and returns what it prints."""
        inside = ["env", "-i", "PATH=/usr/sbin:/usr/bin", "HOME=/root", "DEBIAN_FRONTEND=noninteractive",
                  *([f"DISPLAY={display.name}"] if display else []),
                  "chroot", str(self.path), "bash", "-euo", "pipefail", "-c", script]
        # The mount ends with its namespace, so removing the root cannot reach anything outside it.
        mount = shlex.join(["mount", "-t", "proc", "proc", str(self.path / "proc")])
        done = subprocess.run(["unshare", "--mount", "sh", "-c", f"{mount} && exec {shlex.join(inside)}"],
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")
        assert done.returncode == 0, f"{script}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
        return done.stdout


def assert_is_picture(test, path):
    """A window that drew nothing would compress to almost nothing."""
    test.assertEqual(path.read_bytes()[:4], b"\x89PNG")
    test.assertGreater(path.stat().st_size, 50_000)

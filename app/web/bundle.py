"""Puts the page, its scripts and the compiled program into one file: bundle.py LOADER NOTICES OUTPUT"""
import base64
import html
import pathlib
import re
import subprocess
import sys
import urllib.parse

HERE = pathlib.Path(__file__).parent
ROOT = HERE.parents[1]


def text_of(path: pathlib.Path) -> str:
    return path.read_text(encoding="utf-8")


def bundle(loader: pathlib.Path, notices: pathlib.Path) -> str:
    scripts = "\n".join(map(text_of, [loader, *sorted((HERE / "page").glob("*.js"))]))
    if re.search("</script|<!--", scripts, re.IGNORECASE):
        sys.exit("A script holds text that would end its element.")
    # Compressed here, the file is half the size by mail, or from a host that does not compress.
    # Zopfli writes the gzip format, and its output is 4% smaller than gzip's.
    program = subprocess.check_output(["zopfli", "--i5", "-c", loader.with_suffix(".wasm")])
    parts = {"icon": urllib.parse.quote(text_of(ROOT / "assets/icon.svg")),
             "licences": html.escape(text_of(ROOT / "LICENSE") + "\n" + text_of(notices), quote=False),
             "program": base64.b64encode(program).decode(),
             "scripts": scripts}
    return re.sub(r"@(\w+)@", lambda place: parts[place[1]], text_of(HERE / "page/page.html"))


if __name__ == "__main__":
    pathlib.Path(sys.argv[3]).write_text(bundle(*map(pathlib.Path, sys.argv[1:3])), encoding="utf-8")

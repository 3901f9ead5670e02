"""The embedded fonts have every character that the program prints, on the desktop and in a browser."""
import pathlib
import re
import struct
import unittest

from program import PROGRAM, ROOT

CACHE = (pathlib.Path(PROGRAM).parent / "CMakeCache.txt").read_text(encoding="utf-8")
RECIPE = (ROOT / "assets/CMakeLists.txt").read_text(encoding="utf-8")
TEXT_FONTS = ("regular", "medium", "bold", "mono")
# The literals here are words that a reader looks for in its input. They are never printed.
ONLY_READ = ("core/input/totals.cpp", "core/input/quantity.cpp")
# Comments and characters are matched too, so that a quote in one of them starts no string.
TOKEN = re.compile(r"""//[^\n]*|(?<![0-9])'(?:\\.|[^'\\\n])+'|R"(\w*)\((?s:(.*?))\)\1"|"((?:\\.|[^"\\\n])*)\"""")


def in_file(font):
    """The characters of the font's Unicode map, which is a list of ranges."""
    found = re.search(rf"^FONT_{font}:FILEPATH=(.+)$", CACHE, re.MULTILINE)
    assert found
    data = pathlib.Path(found[1]).read_bytes()

    def words(offset, count):
        return struct.unpack_from(f">{count}H", data, offset)

    cmap, = struct.unpack_from(">I", data, data.index(b"cmap") + 8)
    records = [struct.unpack_from(">HHI", data, cmap + 4 + 8 * i) for i in range(words(cmap + 2, 1)[0])]
    table = cmap + next(offset for platform, encoding, offset in records if (platform, encoding) == (3, 1))
    size, = words(table + 6, 1)
    ends, starts = words(table + 14, size // 2), words(table + 16 + size, size // 2)
    return {chr(code) for start, end in zip(starts, ends) for code in range(start, end + 1)}


def in_subset(font):
    """The characters that the browser's copy of the font keeps."""
    lists = dict(re.findall(r"^set\((\w+) (\S+)\)", RECIPE, re.MULTILINE))
    spans = re.sub(r"\$\{(\w+)}", lambda name: lists[name[1]], re.findall(rf"embed_font\({font} (\S+)", RECIPE)[0])
    limits = [[int(end, 16) for end in span.split("-")] for span in spans.split(",")]
    return in_file(font) & {chr(code) for span in limits for code in range(span[0], span[-1] + 1)}


def printed():
    """Each character beyond ASCII, with a file that prints it. Icons have a font of their own."""
    texts = {}
    for top in ("app", "core", "visualizers"):
        for file in (ROOT / top).rglob("*.[ch]pp"):
            if file.name != "icons.hpp" and file.relative_to(ROOT).as_posix() not in ONLY_READ:
                text = "".join(raw + plain for _, raw, plain in TOKEN.findall(file.read_text(encoding="utf-8")))
                texts[file] = re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text)
    for pattern in ("assets/lessons/*.toml", "assets/programs/*.py", "assets/recorder/*.py",
                    "core/problems/*/examples.toml", "visualizers/problems/*/listing.*.txt"):
        texts.update({file: file.read_text(encoding="utf-8") for file in ROOT.glob(pattern)})
    return {character: file.name for file, text in texts.items() for character in text if ord(character) > 126}


class Fonts(unittest.TestCase):
    def test_each_font_or_its_fallback_has_every_character(self):
        characters = printed()
        self.assertLessEqual(set("⌈≤→♛"), set(characters))
        for has in (in_file, in_subset):
            for font in TEXT_FONTS:
                with self.subTest(font=font, where=has.__name__):
                    known = has(font) | has("symbols")
                    self.assertNotIn("合", known)
                    self.assertEqual({c: file for c, file in characters.items() if c not in known}, {})

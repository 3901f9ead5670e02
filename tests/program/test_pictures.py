"""An exported PNG shows what librsvg draws from the SVG of the same step."""
import pathlib
import struct
import subprocess
import tempfile
import unittest
import zlib

from program import objects, run, solve

# Comparing the means of blocks of 40 pixels forgives the kerning that only librsvg does. It shrinks
# them part of the way, because Python is slow, and because beyond 16 times it skips pixels.
SHRINK, BLOCK = 10, 4
TOLERANCE = 24  # Of 255, in any channel of any block.
BOARD = slice(4, -5)  # The rows of blocks between the heading and the sentence.


def decode(png):
    """The rows of an 8-bit PNG as lists of red, green and blue in turn."""
    width, height, _, kind = struct.unpack(">IIBB", png[16:26])
    size, packed, at = {2: 3, 6: 4}[kind], b"", 8
    while at < len(png):
        length, name = struct.unpack(">I4s", png[at:at + 8])
        packed += png[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12
    data, above, rows = iter(zlib.decompress(packed)), [0] * size * (width + 1), []
    for _ in range(height):
        method, row = next(data), [0] * size
        for i in range(size * width):
            left, up, corner = row[i], above[i + size], above[i]
            paeth = method == 4 and min(left, up, corner, key=lambda byte: abs(left + up - corner - byte))
            row.append((next(data) + (0, left, up, (left + up) // 2, paeth)[method]) % 256)
        rows.append([byte for i, byte in enumerate(row[size:]) if i % size < 3])
        above = row
    return rows


def distance(one, other):
    return max(abs(a - b) for rows in zip(one, other, strict=True) for a, b in zip(*rows, strict=True))


class Pictures(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def rsvg(self, *arguments):
        return subprocess.check_output(["rsvg-convert", *arguments], cwd=self.folder, timeout=120)

    def blocks(self, name, *arguments):
        done = run("export", *arguments, "-o", name, cwd=self.folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        picture = self.folder / "a.png"
        if name == "a.svg":
            picture.write_bytes(self.rsvg("--zoom", "2", name))
        width, height = (side // (SHRINK * BLOCK) * BLOCK for side in struct.unpack(">II", picture.read_bytes()[16:24]))
        (self.folder / "small.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<image href="a.png" width="{width}" height="{height}" preserveAspectRatio="none"/></svg>')
        rows = decode(self.rsvg("small.svg"))
        return [[sum(sum(row[3 * x + channel:3 * (x + BLOCK):3]) for row in rows[y:y + BLOCK]) / BLOCK**2
                 for x in range(0, width, BLOCK) for channel in range(3)] for y in range(0, height, BLOCK)]

    def test_each_board_is_that_of_its_step_and_not_of_the_start(self):
        for problem in objects("list", "--json")[0]["problems"]:
            with self.subTest(problem["name"]):
                source = (problem["name"], "example:" + problem["examples"][0]["name"])
                step = min(5, solve(*source)[0]["steps"])
                board = (*source, "--view", "board", "--step")
                ours = self.blocks("a.png", *board, step)
                self.assertLess(distance(ours, self.blocks("a.svg", *board, step)), TOLERANCE)
                start = self.blocks("a.svg", *board, 0)
                self.assertGreater(distance(ours[BOARD], start[BOARD]), TOLERANCE)

    def test_a_tree_in_each_theme(self):
        for theme in ("light", "dark", "high-contrast"):
            with self.subTest(theme):
                tree = ("knapsack", "example:four-items", "--view", "tree", "--theme", theme)
                self.assertLess(distance(self.blocks("a.png", *tree), self.blocks("a.svg", *tree)), TOLERANCE)

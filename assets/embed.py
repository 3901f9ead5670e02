"""Writes the C++ source that holds the embedded files: embed.py OUTPUT NAME=PATH..."""
import pathlib
import sys

table = ""
for name, path in (file.split("=", 1) for file in sys.argv[2:]):
    data = pathlib.Path(path).read_bytes()
    # A string literal compiles many times faster than a list of numbers.
    literal = (" " + data.hex(" ")).rstrip().replace(" ", "\\x")
    table += f'    {{"{name}", {{"{literal}", {len(data)}}}}},\n'
pathlib.Path(sys.argv[1]).write_text(f"""#include "assets/assets.hpp"
namespace backtrack::assets {{
constexpr File table[] = {{\n{table}}};
std::span<const File> files() {{ return table; }}
}}
""", encoding="utf-8")

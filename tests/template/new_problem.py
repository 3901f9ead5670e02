"""Copies the template's two folders into the program, under a new name. See docs/adding-a-problem.md."""
import pathlib
import re
import sys

TEMPLATE = pathlib.Path(__file__).resolve().parent
ROOT = TEMPLATE.parents[1]
LAYERS = ("core/problems", "visualizers/problems")

if len(sys.argv) != 2 or not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", sys.argv[1]):
    sys.exit("Give one name in small letters, such as: new_problem.py magic_square")
name = sys.argv[1]
for layer in LAYERS:
    if (ROOT / layer / name).exists():
        sys.exit(f"{layer}/{name} exists already.")

for layer in LAYERS:
    (ROOT / layer / name).mkdir()
    for file in (TEMPLATE / layer / "permutations").iterdir():
        text = file.read_text(encoding="utf-8").replace("tests/template/", "")
        # What users read or type has a hyphen where the folder and the namespace have an underscore.
        text = text.replace('"permutations', '"' + name.replace("_", "-"))
        text = text.replace("Permutations", name.replace("_", " ").capitalize()).replace("permutations", name)
        (ROOT / layer / name / file.name.replace("permutations", name)).write_text(text, encoding="utf-8")
    print(f"Made {layer}/{name}.")
print(f"Now add the line PROBLEM({name}) to core/catalog/problems.inc.")

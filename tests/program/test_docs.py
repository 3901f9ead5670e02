"""The commands, files and links that the docs show are real."""
import os
import re
import shutil
import subprocess

from program import PROGRAM, ROOT, WindowTest, objects, run

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
MAN_PAGE = (ROOT / "app/packaging/backtrack.1").read_text(encoding="utf-8").replace("\\-", "-")
VERBS = ("list", "solve", "trace", "compare", "estimate", "export", "homework", "check", "code", "record")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


class Docs(WindowTest):
    def test_every_command_runs(self):
        shutil.copytree(ROOT / "docs/solvers", self.folder, dirs_exist_ok=True)
        scripts = [block for page in PAGES for block in blocks(page, "sh")]
        scripts.append(MAN_PAGE.split(".EX\n")[1].split(".EE")[0])
        lines = [line.split("  #")[0] for script in scripts for line in script.splitlines()]
        commands = [line for line in lines if re.search(r"(^|[|&] )backtrack |^python3 \w+\.py", line)]
        self.assertGreater(len(commands), 20)
        env = os.environ | {"PATH": os.path.dirname(PROGRAM) + os.pathsep + os.environ["PATH"],
                            "DISPLAY": self.display.name}
        for command in commands:
            opens_window = command.startswith("backtrack ") and command.split()[1] not in VERBS
            done = subprocess.run(["bash", "-o", "pipefail", "-c", command + opens_window * " --screenshot out.png"],
                                  cwd=self.folder, env=env, capture_output=True, text=True, timeout=120)
            self.assertEqual(done.returncode, 0, f"{command}\n{done.stderr}")

    def test_every_sample_file_opens(self):
        samples = [block for page in PAGES for block in blocks(page, "toml")]
        self.assertGreater(len(samples), 1)
        for sample in samples:
            (self.folder / "sample.toml").write_text(sample, encoding="utf-8")
            done = run(self.folder / "sample.toml", "--screenshot", self.folder / "out.png",
                       env={"DISPLAY": self.display.name})
            self.assertEqual(done.returncode, 0, done.stderr)

    def test_every_model_is_solved(self):
        models = [block for page in PAGES for block in blocks(page, "minizinc")]
        self.assertTrue(models)
        for model in models:
            self.assertEqual(objects("solve", "csp", model, "--json")[0]["status"], "solved")

    def test_no_page_is_long(self):
        for page in PAGES:
            words = [word for word in page.read_text(encoding="utf-8").split() if re.search(r"\w", word)]
            self.assertLessEqual(len(words), 2000, page.name)

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                    self.assertIn(anchor, [heading.lower().replace(" ", "-") for heading in headings], page.name)

    def test_every_command_flag_lesson_and_mistake_is_described(self):
        text = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
        for verb in VERBS:
            self.assertIn(f".B {verb}\n", MAN_PAGE)
        for verb in ((), *zip(VERBS)):
            for flag in set(re.findall(r"--[a-z-]+", run(*verb, "--help").stdout)):
                self.assertTrue(flag in text, flag)
        catalog, = objects("list", "--json")
        for entry in catalog["lessons"] + [m for problem in catalog["problems"] for m in problem["mistakes"]]:
            self.assertTrue(f"`{entry['name']}`" in text, entry["name"])

"""The address bar, and links between the desktop and the browser."""
import base64
import subprocess
import zlib

from browser import BrowserTest, chromium_only
from program import Display, Window
from test_files import DROP


def scanned(picture):
    return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", picture], capture_output=True, text=True).stdout.strip()


class Links(BrowserTest):
    def follow(self, fragment):
        self.browser.until(lambda: self.browser.fragment() == fragment, f"the address {fragment}")

    def test_the_address_follows_the_view_and_back_goes_by_slides(self):
        page = self.open("#queens/8?find=all&step=464")
        page.key("Right", "Right")
        self.follow("#queens/8?find=all&step=466")
        page.key("Shift+L")
        page.click("Branch and bound", "dialog")
        page.key("Shift+PageDown")
        self.follow("#lesson/branch-and-bound?slide=2")
        page.call("back")
        page.expect("1 of 6", "lesson")
        page.call("back")
        page.expect("Step 466 of")
        page.call("forward")
        page.expect("1 of 6", "lesson")

    def test_back_after_an_edit_gives_the_instance_before_it(self):
        page = self.open("#sudoku/" + "." * 16)
        page.key("Shift+E", "3", "3")
        page.hear("clash", "context")
        page.key("Backspace", "Enter")
        page.expect("1 given", "pane 1")
        page.call("back")
        page.expect("0 givens", "pane 1")

    def test_a_plain_address_stays_plain_and_back_returns_to_it(self):
        page = self.open()
        page.settle()
        self.assertEqual(page.fragment(), "")
        page.click("Start lesson 1")
        page.expect("1 of", "lesson")
        page.call("back")
        page.expect("Knapsack", "pane 3")

    def test_a_bad_link_is_only_text_and_loses_nothing(self):
        page = self.open("#queens/6?step=5")
        page.run("location.hash = 'queens/<img src=x onerror=alert(1)>'")
        page.hear("This link cannot be opened")
        page.expect("Step 5 of")
        page.reload()
        page.hear("<img")
        page.expect("Step 5 of")
        self.assertEqual(page.run("return document.images.length"), 0)
        page.run("location.hash = 'w/' + 'A'.repeat(1e5)")
        page.hear("longer than the limit")

    @chromium_only
    def test_the_address_keeps_a_lessons_secrets_and_a_reload_still_has_them(self):
        self.before_each_page("Storage.prototype.setItem = () => {}")  # Only the tab's history can help.
        page = self.open("#queens/4")
        page.key("q")
        self.follow("#queens/4?no-spoilers")
        page.run(DROP, ["mine.toml", list(b"""format = 'backtrack-lesson'\nversion = 3\ntitle = 'Mine'\n[[slide]]
            question = 'Well?'\nanswer = 'Secret one.'\nnotes = 'Secret two.'\npane = [{problem = 'queens', input = '5'}]""")])
        page.until(lambda: page.fragment().startswith("#w/"), "the lesson's link")
        packed = page.fragment()[3:].split("?")[0]
        self.assertNotIn(b"Secret", zlib.decompress(base64.urlsafe_b64decode(packed + "==")))
        page.reload()
        page.key("PageDown")
        page.expect("Secret one.", "lesson")
        page.expect("Secret two.", "lesson")
        page.expect("Step 0 of ?")

    def test_a_link_from_the_desktop_and_its_code_open_the_same_view(self):
        display = Display()
        self.addCleanup(display.close)
        window = Window(display, self.folder, size="1280x720")
        self.addCleanup(window.close)
        window.key("Right", "Right", "Right", "ctrl+k")
        window.type(self.address)
        window.key("Return")
        window.expect("Copied the link")
        link = subprocess.check_output(["xclip", "-o", "-selection", "clipboard"], env=window.env, text=True)
        window.key("Escape")
        page = self.browser
        page.go(link)
        page.expect("Step 3 of")
        self.assertEqual(page.count("nodes", "pane 3"), window.count("nodes", "pane 3"))
        page.key("Shift+J")
        page.expect("A link to this view")
        (self.folder / "code.png").write_bytes(page.screenshot())
        self.assertEqual(scanned(self.folder / "code.png"), link)

    def test_in_a_frame_on_a_courses_page(self):
        other_site = self.address.replace("127.0.0.1", "localhost")
        for sandbox in ("", 'sandbox="allow-scripts"'):
            (self.folder / "course.html").write_text(
                f'<body style="margin: 0"><iframe {sandbox} src="{other_site}#lesson/1" width=1000 height=600></iframe>')
            page = self.browser
            page.call("url", url=self.address.replace("backtrack.html", f"course.html?{len(sandbox)}"))
            entries = page.run("return document.activeElement === document.body && history.length")
            page.call("frame", id=0)
            page.wait_for_start()
            page.click("Next ▸", "lesson")
            page.key("Shift+PageDown")
            page.expect("3 of", "lesson")
            page.call("frame", id=None)
            self.assertEqual(page.run("return history.length"), entries)

"""The one file as a page: loading, exactness, the graphics, and what is kept."""
import gzip
import time

from browser import PAGE, Browser, BrowserTest, chromium_only, not_in_webkit
from program import objects, run


class Page(BrowserTest):
    def test_it_is_small_and_asks_for_nothing(self):
        self.assertLess(len(gzip.compress(PAGE.read_bytes())), 2_000_000)
        self.open().expect("N-Queens", "pane 2")
        self.assertEqual(self.server.asked_for, ["/backtrack.html"])

    def test_it_runs_from_a_disk(self):
        self.browser.go(PAGE.as_uri() + "#queens/8?find=all&step=464")
        self.browser.hear("lift the queen from row 4, column 3.")
        self.assertEqual(self.browser.count("nodes", "pane 1"), ("54", "2,057"))

    def test_traces_are_the_desktops_byte_for_byte(self):
        page = self.open()
        for problem in objects("list", "--json")[0]["problems"]:
            runs = [(example["name"], {}) for example in problem["examples"]]
            runs += [(problem["examples"][1]["name"], {option["name"]: value, "seed": 7})
                     for option in problem["options"] for value in option["values"]]
            for example, flags in runs:
                with self.subTest(problem["name"], example=example, **flags):
                    query = "&".join(f"{name}={value}" for name, value in flags.items())
                    got = page.call("execute/async", args=[f"{problem['name']}/example:{example}?{query}"], script="""
                        addEventListener('hashchange', () => arguments[1](backtrack.trace(1, 400)), {once: true});
                        location.replace('#' + arguments[0])""")
                    desktop = run("trace", problem["name"], f"example:{example}", "--why", "--to", 400,
                                  *(f"--{name}={value}" for name, value in flags.items()))
                    if "needs a symmetric matrix" in desktop.stderr:
                        page.expect("needs a symmetric matrix", "notice")
                    else:
                        self.assertEqual(got, desktop.stdout)

    def test_a_changed_address_wins_over_the_state_of_its_entry(self):
        page = self.open("#queens/6")
        page.key("Right")
        page.run("history.replaceState(history.state, '', '#queens/5'); dispatchEvent(new PopStateEvent('popstate'))")
        page.expect("5 queens", "pane 1")

    def test_the_page_is_live_while_it_indexes(self):
        page = self.open("#queens/24?find=all")
        page.key("Right", "Right")
        page.hear("Row 2, column 1")
        page.expect("Searching")

    def test_counts_go_past_32_bits(self):
        page = self.open("#queens/15?find=all")
        result, = objects("solve", "queens", 15, "--find", "all", "--json")
        self.assertGreater(result["steps"], 2**31)
        while "Searching" in page.text():
            time.sleep(1)
        page.expect(f"of {result['steps']:,}")

    def test_a_coarse_clock_still_times_every_rung(self):
        page = self.open("#queens/6?page=ladder")
        page.settle()
        texts = page.texts("ladder")
        self.assertEqual(sum(text.endswith((" µs", " ms")) for text in texts), texts.count("nodes"))
        self.assertGreater(texts.count("nodes"), 2)

    def test_an_idle_tab_does_nothing(self):
        page = self.open()
        page.key("Right")
        page.settle()
        time.sleep(1)
        page.run("window.wakes = 0; requestAnimationFrame = () => ++wakes; MessagePort.prototype.postMessage = () => ++wakes")
        frame = page.report()["frame"]
        time.sleep(1)
        self.assertEqual((page.report()["frame"], page.run("return wakes")), (frame, 0))

    @chromium_only
    def test_the_canvas_has_the_screens_pixels_and_the_layout_the_pages(self):
        page = self.open("#queens/8")
        place = page.find("Step", "transport")
        for ratio in (1.25, 2, 3):
            page.resize(1280, 720, ratio)
            page.screenshot()  # With no screen, nothing else makes the browser look again.
            page.until(lambda: page.run("return picture.width") == 1280 * ratio, "the canvas to follow")
            self.assertEqual(page.run("return picture.getBoundingClientRect().width"), 1280)
            self.assertEqual(page.find("Step", "transport"), place)

    def test_a_lost_context_comes_back(self):
        page = self.open("#queens/8?step=40")
        page.settle()
        picture = page.screenshot()
        page.key("Left")
        page.settle()
        self.assertNotEqual(page.screenshot(), picture)
        page.run("window.loser = picture.getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext()")
        page.key("Right")
        page.settle()
        page.run("loser.restoreContext()")
        page.until(lambda: page.screenshot() == picture, "the same picture")

    @chromium_only
    def test_without_webgl_there_is_a_sentence(self):
        page = Browser(self.folder, "--disable-3d-apis")
        self.addCleanup(page.close)
        page.go(self.address)
        self.assertIn("needs WebGL 2", page.run("return sentence.clientHeight > 100 && sentence.innerText"))

    @not_in_webkit("Its test window draws no second tab.")
    def test_work_is_kept_and_two_tabs_keep_each_others(self):
        page = self.open("#queens/6")
        page.key("Right", "t")
        first = page.call("window", "GET")
        page.call("window", handle=page.call("window/new", type="tab")["handle"])
        self.open("#coloring/one-two?colors=2").key("Right")
        page.call("window", "DELETE")
        page.call("window", handle=first)
        page.reload()
        page.expect("Step 1 of")
        page.key("Shift+R")
        for title in ("N-Queens", "2 vertices"):
            page.expect(title, "dialog")
        page.call("url", url="about:blank")
        self.open().expect("6 queens", "pane 1")
        self.assertIn("dark", page.run("return localStorage['/backtrack-lab/settings.toml']"))

    @chromium_only
    def test_blocked_or_full_storage_is_no_error(self):
        for script in ("Storage.prototype.setItem = () => { throw new Error('full'); }",
                       "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"):
            self.before_each_page(script)
            self.browser.call("url", url="about:blank")
            page = self.open("#queens/6")
            page.key("Right")
            page.settle()
            page.reload()
            page.expect("Step 1 of")
            self.assertEqual(page.texts("notice"), [])

    def test_presenting_fills_the_screen_until_the_browser_leaves_it(self):
        page = self.open("#lesson/1")
        page.key("Shift+Enter")
        page.until(lambda: page.run("return document.fullscreenElement !== null"), "full screen")
        page.expect_no("Examples")
        page.run("document.exitFullscreen()")
        page.expect("Examples", "top")
        page.key("Shift+Enter")
        page.reload()
        page.expect("Four queens", "lesson")
        self.assertEqual(page.texts("top"), [])

    def test_the_keyboard_reaches_the_controls_and_they_are_announced(self):
        page = self.open("#lesson/1")
        page.hear("Place four queens", "context")
        page.key("Ctrl+Enter")
        for _ in range(8):
            if page.said("control").startswith("Learn"):
                break
            page.key("Tab")
        page.key("Enter")
        page.hear("Lessons", "control")
        page.key("Enter")
        page.expect("Lessons", "dialog")

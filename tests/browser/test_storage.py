"""The browser's storage, which the page shares with the rest of its site."""
from browser import BrowserTest, chromium_only
from test_files import DROP

FILL = """for (let size = 1 << 22, n = localStorage.length; size >= 1; size >>= 1)
            try { for (;;) localStorage.setItem(`other${n++}`, "x".repeat(size)); } catch (full) {}"""
OURS = "return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('/backtrack-lab')))"


class Storage(BrowserTest):
    def drop_items(self, name, count):
        text = ("format = 'backtrack-workspace'\nversion = 1\n[[pane]]\nproblem = 'knapsack'\n"
                f"title = '{name}'\ninput = '{'1234:5678 ' * count}'\nparameters = {{capacity = 5}}")
        self.browser.run(DROP, ["items.toml", list(text.encode())])
        self.browser.expect(name, "pane 1")
        self.browser.settle()

    def test_old_work_stays_if_dropping_it_would_not_make_room(self):
        page = self.open("#queens/4")
        self.drop_items("Wednesday", 3)
        page.run(FILL)
        before = page.run(OURS)
        self.drop_items("Today", 2000)
        page.expect("storage for this site is full", "keeping")
        self.assertEqual(page.run(OURS), before)
        page.key("Escape", "h")
        page.settle()
        self.assertIn("not being kept", page.text("keeping"))

        page.run("Object.keys(localStorage).filter(key => key.startsWith('other')).forEach(key => localStorage.removeItem(key))")
        page.key("h")
        page.expect_no("not being kept")
        self.open().expect("Today", "pane 1")

    def test_the_oldest_work_makes_room_and_the_rest_stays(self):
        page = self.open("#queens/4")
        for name, count in (("Monday", 2000), ("Tuesday", 3), ("Wednesday", 3)):
            self.drop_items(name, count)
        page.run(FILL)
        self.drop_items("Today", 500)
        kept = "".join(page.run(OURS).values())
        self.assertEqual([name in kept for name in ("Monday", "Tuesday", "Wednesday", "Today")], [False, True, True, True])
        self.assertEqual(page.text("keeping"), "")

    @chromium_only
    def test_it_asks_for_lasting_storage_and_says_when_there_is_none(self):
        self.before_each_page("""navigator.storage.persist = async () => window.hasAsked = true;
                                 Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked"); }})""")
        page = self.open()
        page.expect("does not let this page store", "keeping")
        self.assertTrue(page.run("return window.hasAsked"))

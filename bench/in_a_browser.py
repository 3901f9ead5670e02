"""The browser's version in Chromium, beside the desktop's window on the same runs."""
import gzip
import statistics
import tempfile
import time
from collections.abc import Iterator

from browser import PAGE, Browser
from program import Display, Reporting, Window

RUNS = (("15 queens", "queens", "15-all"), ("6×10 pentominoes", "exact-cover", "pentominoes-6x10"))
# The page's own clock says when it first painted, and how long it was too busy for a key.
WATCH = """window.watch = {longest: 0};
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...all) {
      watch.painted ??= performance.now();
      draw.apply(this, all);
    };
    setInterval(() => {
      if (watch.painted < watch.free - 500) watch.longest = Math.max(watch.longest, performance.now() - watch.free);
      watch.free = performance.now();
    }, 4)"""


def visit(page: Browser, fragment: str) -> None:
    page.call("url", url="about:blank")
    page.go(PAGE.as_uri() + fragment)
    page.run("addEventListener('pagehide', () => localStorage.clear())")


def seconds_to_index(shown: Reporting) -> float:
    began = time.perf_counter()
    while "Searching" in shown.text():
        time.sleep(0.1)
    return time.perf_counter() - began


def native_seconds(display: Display, problem: str, example: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        window = Window(display, folder, problem, f"example:{example}", size="1280x720")
        seconds = seconds_to_index(window)
        window.close()
        return seconds


def rows(display: Display) -> Iterator[tuple[str, str]]:
    if not PAGE.exists():
        yield "in a browser", "skipped: ./run web has not made the page"
        return
    data = PAGE.read_bytes()
    yield "backtrack.html", f"{len(data) / 1e6:.2f} MB, {len(gzip.compress(data)) / 1e6:.2f} MB gzipped"
    with tempfile.TemporaryDirectory() as folder:
        page = Browser(folder)
        page.devtools("Page.addScriptToEvaluateOnNewDocument", source=WATCH)
        starts = []
        for _ in range(7):
            visit(page, "")
            starts.append(page.run("return watch.painted") / 1e3)
        yield ("from loading it to the first picture, in Chromium",
               f"{starts[0]:.2f} s, and {statistics.median(starts):.2f} s on later visits")
        for title, problem, example in RUNS:
            visit(page, f"#{problem}/example:{example}")
            ours, longest = seconds_to_index(page), page.run("return watch.longest")
            visit(page, "")
            native = native_seconds(display, problem, example)
            yield (f"indexing {title} in Chromium, against the desktop's window",
                   f"{native / ours:.2f}× ({ours:.1f} s against {native:.1f} s); a key waits {longest:.0f} ms at most")
        page.close()

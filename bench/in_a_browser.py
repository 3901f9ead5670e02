"""The browser's version in Chromium, beside the desktop's window on the same runs."""
import gzip
import statistics
import tempfile
import time
from collections.abc import Iterator

from browser import PAGE, Browser
from program import Display, Window

RUNS = (("15 queens", "queens", "15-all"), ("6×10 pentominoes", "exact-cover", "pentominoes-6x10"))
# The page's own clock says when it began to search and to paint, and when it was last free for a key.
WATCH = """window.watch = {longest: 0};
    const post = MessagePort.prototype.postMessage, draw = WebGL2RenderingContext.prototype.drawElements;
    MessagePort.prototype.postMessage = function (message) {
      watch.began ??= performance.now();
      watch.ended = performance.now();
      post.call(this, message);
    };
    WebGL2RenderingContext.prototype.drawElements = function (...all) {
      watch.painted ??= performance.now();
      draw.apply(this, all);
    };
    setInterval(() => {
      if (watch.began < watch.free - 500) watch.longest = Math.max(watch.longest, performance.now() - watch.free);
      watch.free = performance.now();
    }, 4)"""


def visit(page: Browser, fragment: str) -> dict[str, float]:
    """What WATCH saw, once the page has had no work for a second."""
    page.call("url", url="about:blank")
    page.go(PAGE.as_uri() + fragment)
    while page.run("return performance.now() - (watch.ended ?? watch.painted) < 1000"):
        time.sleep(1)
    return page.run("return watch")


def native_seconds(display: Display, problem: str, example: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        window = Window(display, folder, problem, f"example:{example}", size="1280x720")
        window.settle()
        window.close()
        return time.perf_counter() - began


def rows(display: Display) -> Iterator[tuple[str, str]]:
    if not PAGE.exists():
        yield "in a browser", "skipped: ./run web has not made the page"
        return
    data = PAGE.read_bytes()
    yield "backtrack.html", f"{len(data) / 1e6:.2f} MB, {len(gzip.compress(data)) / 1e6:.2f} MB gzipped"
    with tempfile.TemporaryDirectory() as folder:
        page = Browser(folder)
        page.devtools("Page.addScriptToEvaluateOnNewDocument", source=WATCH)
        starts = [visit(page, "")["painted"] / 1e3 for _ in range(7)]
        yield ("from loading it to the first picture, in Chromium",
               f"{starts[0]:.2f} s, and {statistics.median(starts):.2f} s on later visits")
        for title, problem, example in RUNS:
            page.run("addEventListener('pagehide', () => localStorage.clear())")
            seen = visit(page, f"#{problem}/example:{example}")
            ours, native = (seen["ended"] - seen["began"]) / 1e3, native_seconds(display, problem, example)
            yield (f"indexing {title} in Chromium, against the desktop's window",
                   f"{native / ours:.2f}× ({ours:.1f} s against {native:.1f} s); a key waits {seen['longest']:.0f} ms at most")
        page.close()

"""Start-up beside stock Pyodide, in one run: `python -m tests.bench.startup`."""

import contextlib
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sat.host import packages
from sat.host.markup import media_type
from sat.host.pins import PYODIDE
from tests.browsers import find_chromium
from tests.hosting import ROOT, PlainHandler, serving, static_host

ROUNDS = 9
STAY = 4000  # Milliseconds. Only after a while does a browser store the code that it compiled.
VISITS = ("first", "repeat")

STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.sat = { ready: loadPyodide().then((pyodide) => pyodide.runPython("1 + 1")) };
</script>"""

# Note the moment in the page, so that the time taken to ask for it is not counted.
STOPWATCH = """window.readyAt = new Promise((resolve) => addEventListener("DOMContentLoaded", () =>
    resolve(window.sat.ready.then(() => performance.now()))))"""


class CachingHost(PlainHandler):
    """Stock Pyodide gets the right media types and the same caching as ours."""

    def guess_type(self, path):
        own = {".wasm": "application/wasm", ".mjs": "text/javascript", "": "text/html"}
        return own.get(Path(path).suffix) or media_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=31536000, immutable")
        super().end_headers()


@contextlib.contextmanager
def stock_pyodide():
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(packages.home(PYODIDE), folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(STOCK_PAGE)
        with static_host(folder, CachingHost) as url:
            yield url


def visit_twice(chromium, url):
    """Milliseconds to ready and to the still picture, in a new profile with a real disk cache."""
    times = {}
    with tempfile.TemporaryDirectory() as profile:
        browser = chromium.launch_persistent_context(profile, executable_path=find_chromium())
        browser.add_init_script(f"if (location.protocol === 'http:') {STOPWATCH}")
        for visit in VISITS:
            page = browser.new_page()
            page.wait_for_timeout(1000)  # Let the browser finish its own start-up.
            page.goto(url)
            times[visit, "ready"] = page.evaluate("() => window.readyAt")
            marks = "() => performance.getEntriesByName('still')[0]?.startTime"
            times[visit, "still"] = page.evaluate(marks)
            if visit == "first":
                page.wait_for_timeout(STAY)
            page.close()
        browser.close()
    return times


def main():
    with serving(ROOT) as our_url, stock_pyodide() as stock_url, sync_playwright() as playwright:
        rounds = [
            [visit_twice(playwright.chromium, url) for url in (our_url, stock_url)]
            for _ in range(ROUNDS)
        ]
    print(f"Start-up on loopback, medians of {ROUNDS} alternating rounds")
    for visit in VISITS:
        ours = statistics.median(times[visit, "ready"] for times, _ in rounds)
        still = statistics.median(times[visit, "still"] for times, _ in rounds)
        stock = statistics.median(times[visit, "ready"] for _, times in rounds)
        print(
            f"  {visit} visit: interactive in {ours:.0f} ms, stock Pyodide {stock:.0f} ms, "
            f"ratio {ours / stock:.2f}; still picture in {still:.0f} ms, "
            f"{still / ours:.2f} of our start-up"
        )


if __name__ == "__main__":
    main()

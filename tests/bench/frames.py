"""What a frame costs in the real page, beside the length of a 60 Hz frame."""

import statistics

from playwright.sync_api import sync_playwright

from tests.bench.shapes import overlapping_pair, regular
from tests.browser.driver import Demo
from tests.browsers import find_chromium
from tests.hosting import ROOT, serving

FRAME = 1000 / 60
WARM_UP = 60

# Times the page's own frame callback: Python, the DOM, the canvas calls, and the layout after.
STOPWATCH = """
window.costs = [];
window.nextFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => nextFrame((time) => {
  const start = performance.now();
  callback(time);
  document.body.offsetHeight;
  costs.push(performance.now() - start);
});
const instantiate = WebAssembly.instantiate, streaming = WebAssembly.instantiateStreaming;
const note = (made) => {
  window.wasm = (made.instance ?? made).exports.memory ?? window.wasm;
  return made;
};
WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
WebAssembly.instantiateStreaming = (...given) => streaming(...given).then(note);
"""

WIGGLE = """async ([[x, y], count, paced]) => {
  const stage = document.getElementById("stage"), start = performance.now();
  costs.length = 0;
  for (let i = 0; i < count; i++) {
    const at = { clientX: x + 70 * Math.sin(i / 17), clientY: y + 40 * Math.cos(i / 23) };
    stage.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1 }));
    if (paced) await new Promise(nextFrame);
    else dispatchEvent(new Event("pagehide"));  // makes the frame at once
  }
  return [costs, count * 1000 / (performance.now() - start)];
}"""


def report(name, costs, rate=None):
    p95 = statistics.quantiles(costs, n=20)[-1]
    print(
        f"  {name}: median {statistics.median(costs):.1f} ms, 95th percentile {p95:.1f} ms = "
        f"{p95 / FRAME:.2f} of a frame, longest {max(costs):.0f} ms"
        + (f", {rate:.0f} frames a second" if rate else "")
    )


def drag(demo, pair, count, *, paced=True):
    demo.load(*pair, switches={"snap": False})
    spot = demo.spot(0)
    demo.page.mouse.move(*spot)
    demo.page.mouse.down()
    demo.page.evaluate(WIGGLE, [spot, min(count, WARM_UP), True])
    result = demo.page.evaluate(WIGGLE, [spot, count, paced])
    demo.page.mouse.up()
    return result


def drive(demo):
    statics = [regular(6, 3 * (i % 17), 3 * (i // 17), 1) for i in range(255)]
    demo.load(regular(4, 1.5, 1.5, 0.8), *statics, view="sandbox")
    demo.page.focus("#stage")
    demo.page.evaluate("() => { costs.length = 0; }")
    for keys in (["ArrowRight", "ArrowUp"], ["ArrowRight", "r"], ["ArrowLeft", "ArrowDown"]):
        for key in keys:
            demo.page.keyboard.down(key)
        demo.page.wait_for_timeout(1500)
        for key in keys:
            demo.page.keyboard.up(key)
    return demo.page.evaluate("() => costs")


def longest_pauses(demo):
    """The two hardest things to ask of the largest concave pair."""
    page, stars = demo.page, (regular(128, inner=0.3), regular(128, 0.5, 0.2, inner=0.3, turn=0.01))
    demo.load(*stars, view="sandbox", switches={"response": False})
    page.focus("#stage")

    def watch(name, start, done):
        demo.settle()
        page.evaluate("() => { costs.length = 0; }")
        start()
        done.wait_for()
        costs = page.evaluate("() => costs")
        print(f"  {name}: {len(costs)} frames, the longest {max(costs, default=0):.0f} ms")

    freed = page.locator("#verdict", has_text="Touching")
    watch("freeing one star from deep inside the other", lambda: page.keyboard.press("c"), freed)
    demo.click("Share")
    copy = page.locator("[data-action='share.copy'][data-value*=csv]")
    watch("copying their table of axes", copy.click, page.locator(".message", has_text="opied"))
    page.keyboard.press("Escape")


def memory(demo):
    """Megabytes of Python's heap and of JavaScript's."""
    session = demo.page.context.new_cdp_session(demo.page)
    session.send("HeapProfiler.collectGarbage")
    python = demo.page.evaluate("() => wasm.buffer.byteLength")
    return f"{python / 1e6:.1f} + {session.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.1f} MB"


def main():
    with serving(ROOT) as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.add_init_script(STOPWATCH)
        demo = Demo(page, url)
        print("Dragging with every panel open and snapping off")
        for count in (8, 64):
            report(f"2 x {count} vertices", *drag(demo, overlapping_pair(count), 400))
        before = memory(demo)
        drag(demo, overlapping_pair(8), 10_000, paced=False)
        print(f"  memory, Python + JavaScript: {before}, and after 10,000 frames {memory(demo)}")
        report("2 x 1,024 vertices", *drag(demo, overlapping_pair(1024), 60))
        report("2 concave stars of 128", *drag(demo, overlapping_pair(128, inner=1.5), 40))
        longest_pauses(demo)
        print("Driving in the sandbox")
        report("256 shapes", drive(demo))
        demo.settle()
        page.evaluate("() => { costs.length = 0; }")
        page.wait_for_timeout(1000)
        print(f"  frames in an idle second: {page.evaluate('() => costs.length')}")

"""The main job, which every form of the site must do: drag two polygons, then step."""

NEXT_STEP = '[aria-label="Next step"]'


def do_main_job(page):
    page.evaluate("() => window.sat.ready.then(() => {})")
    before = page.evaluate("() => window.sat.snapshot()")
    assert before["relation"] == "apart"

    page.mouse.move(*before["shapes"][0]["screen"])
    page.mouse.down()
    page.mouse.move(*before["shapes"][1]["screen"], steps=4)
    page.mouse.up()
    page.wait_for_function("() => window.sat.snapshot().relation === 'overlapping'")

    page.click(NEXT_STEP)
    page.wait_for_function("() => window.sat.snapshot().phase === 'edge'")
    assert page.evaluate("() => window.sat.snapshot().axis") == 1

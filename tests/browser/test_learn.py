from tests.browser.driver import Demo

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); } })"""


def done(demo):
    demo.settle()
    return [lesson["id"] for lesson in demo.page.evaluate("() => sat.lessons()") if lesson["done"]]


def test_three_lessons_by_real_input_then_back_reload_and_reset(page, site_url):
    demo = Demo(page, site_url + "#learn")
    page.get_by_role("link", name="Start the course").click()
    page.get_by_role("heading", name="Points and vectors").wait_for()
    assert page.locator("#dock math msqrt").count() == 1
    page.focus("#stage")
    demo.press(*["ArrowLeft"] * 7, "ArrowDown")
    demo.go("#learn/intervals")
    demo.click("−1")
    demo.drag(demo.spot(0), demo.pixel_of(4.5, 6))
    demo.go("#learn/mtv")
    demo.drag(demo.spot(1), demo.pixel_of(10, 5))
    assert "the MTV" in demo.text("#task")
    page.go_back()
    page.get_by_role("heading", name="Gap, touch and overlap").wait_for()
    demo.reload()
    assert done(demo) == ["vectors", "intervals", "mtv"]
    page.get_by_role("link", name="All lessons").click()
    demo.click("Reset progress")
    assert done(demo) == []


def test_practice_and_lessons_work_with_storage_blocked(page, site_url):
    page.add_init_script(BLOCK_STORAGE)
    demo = Demo(page, site_url + "#learn/practice/3")
    x, y = demo.snapshot["mtv"]
    page.get_by_label("x", exact=True).fill(f"{x:.2f}".replace(".", ","))
    page.get_by_label("y", exact=True).fill(f"{round(y * 25)}/25")
    demo.press("Enter")
    assert "Correct" in demo.text("#side")
    page.get_by_role("link", name="Next question").click()
    assert page.get_by_label("min").input_value() == ""
    demo.go("#learn/sweep")
    demo.click("Show me")
    assert done(demo) == ["sweep"]


def test_two_tabs_keep_each_others_progress(page, site_url):
    one, two = (
        Demo(page, site_url + "#learn/mtv"),
        Demo(page.context.new_page(), site_url + "#learn/sweep"),
    )
    two.click("Show me")
    page.bring_to_front()
    one.click("Show me")
    one.reload()
    assert done(one) == ["mtv", "sweep"]

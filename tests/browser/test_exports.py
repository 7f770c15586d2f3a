"""Both exports do the main job with no network."""

from pathlib import Path

import pytest

from tests.browser.driver import Demo
from tests.browser.main_job import do_main_job
from tests.hosting import PlainHandler, exported, static_host


class CarelessHost(PlainHandler):
    """Knows the media types of a page, a script and a style, and no other."""

    def guess_type(self, path):
        known = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        return known.get(Path(path).suffix, "text/plain")


@pytest.fixture(scope="module")
def folder_url(tmp_path_factory):
    top = tmp_path_factory.mktemp("host")
    exported(top / "course" / "week 3")
    with static_host(top, CarelessHost) as url:
        yield url + "course/week%203/"


@pytest.fixture(scope="module")
def one_file(tmp_path_factory):
    return exported(tmp_path_factory.mktemp("stick") / "séance 3.html")


@pytest.fixture(params=["folder", "one file"])
def export_page(request, page):
    """The page of each export in turn. It may ask for nothing outside that export."""
    if request.param == "folder":
        url = request.getfixturevalue("folder_url")
    else:
        url = request.getfixturevalue("one_file").as_uri()
        page.context.set_offline(True)
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text[:300]))
    page.goto(url)
    yield page
    assert [r for r in requests if not r.startswith((url, "data:", "blob:"))] == []
    assert complaints == []


def test_the_main_job(export_page):
    do_main_job(export_page)


def test_the_fonts_are_included(export_page):
    for family in ("Inter", "JetBrains Mono"):
        load = "async (font) => (await document.fonts.load(font)).length"
        assert export_page.evaluate(load, f'16px "{family}"') == 1


def test_the_notices_are_included(export_page):
    read = "(link) => fetch(link.href).then((response) => response.text())"
    notices = export_page.locator("a[data-notices]").first.evaluate(read)
    for words in ("Mozilla", "Python Software Foundation", "Ajax.org", "SIL OPEN FONT LICENSE"):
        assert words in notices


def test_the_one_file_is_small_enough_and_says_what_it_is(one_file):
    assert one_file.stat().st_size < 12_000_000
    assert b"<html data-single-file" in one_file.read_bytes()[:1000]


def test_the_example_starts_from_a_sub_path(page, folder_url):
    page.goto(folder_url + "static/example.html")
    page.wait_for_function("""() => {
        const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some((value) => value !== data[0]);
    }""")


def test_every_view_works(export_page):
    demo = Demo(export_page, export_page.url)
    demo.go("#learn/mistakes/zero-start")
    assert "They disagree" in demo.text("#dock")
    demo.go("#sandbox")
    start = demo.points()
    demo.press("ArrowUp")
    assert demo.points() != start
    export_page.evaluate("() => sat.load('POLYGON ((0 0, 4 0, 0 3, 0 0))')")
    demo.click("Share")
    assert "#scene/1/" in export_page.get_by_label("Link", exact=True).input_value()

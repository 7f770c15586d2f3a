"""The main job and the worker in Firefox, served and from the one file."""

import pytest

from tests.browser.firefox import launch
from tests.browser.main_job import NEXT_STEP
from tests.browser.other_origin import REACH_OUT_FROM_PYTHON
from tests.browsers import find_firefox
from tests.hosting import missing


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = find_firefox() or missing("Firefox is not installed (SAT_FIREFOX can name it)")
    with launch(program, tmp_path_factory.mktemp("profile")) as firefox:
        yield firefox


@pytest.mark.parametrize("form", ["served", "one file"])
def test_the_main_job(firefox, probe_site, form):
    firefox.errors.clear()
    firefox.goto(probe_site(form)[0])
    firefox.evaluate("window.sat.ready.then(() => {})")
    before = firefox.evaluate("window.sat.snapshot()")
    assert before["relation"] == "apart"

    firefox.drag(before["shapes"][0]["screen"], before["shapes"][1]["screen"])
    firefox.wait_for("window.sat.snapshot().relation === 'overlapping'")
    firefox.click(NEXT_STEP)
    firefox.wait_for("window.sat.snapshot().phase === 'edge'")
    assert firefox.evaluate("window.sat.snapshot().axis") == 1
    assert firefox.errors == []


@pytest.mark.parametrize("form", ["served", "one file"])
def test_the_worker_runs_and_reaches_no_other_origin(firefox, probe_site, second_server, form):
    url, boot = probe_site(form)
    firefox.goto(url)
    firefox.evaluate(f"""import("{boot}worker.js").then((module) => {{
        window.worker = module.startPythonWorker("sat.probe");
    }})""")
    assert firefox.evaluate("worker.call('run', 'result = 6 * 7')") == "42"
    firefox.evaluate(f"({REACH_OUT_FROM_PYTHON})(worker, {second_server.address!r})")
    assert second_server.visits == 0

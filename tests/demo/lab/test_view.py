"""The view, driven by actions, with the test standing in for the page and its worker."""

import json
from pathlib import Path
from random import Random

import pytest

from sat.demo.bindings import bindings
from sat.demo.dom import text_of
from sat.demo.engine import Engine
from sat.demo.frame import frame
from sat.demo.lab import worker
from sat.demo.lab.exercises import EXERCISES, solution
from sat.demo.scripting import snapshot
from sat.demo.state import Refused
from sat.formats.scene import scene_from
from tests.demo.lab.solutions import WRONG, changed, with_body

SAVED = json.loads(Path(__file__).with_name("saved-1.json").read_text(encoding="utf-8"))


class Page:
    def __init__(self, address, stored=None):
        self.engine = Engine(700 + 560j, address, stored or {}, "")
        self.jobs, self.effects = [], []
        self.do("resize", [700, 560])

    @property
    def state(self):
        return self.engine.state

    def do(self, name, value=None):
        effects = self.engine.advance([(name, value)]).get("effects", ())
        self.effects += effects
        self.jobs += [effect for effect in effects if effect.get("task") == "run"]
        assert "went wrong" not in self.text("notice")

    def type(self, text):
        self.do("code.typed", {"exercise": self.state.parts["code"].exercise, "text": text})

    def work(self):
        effect = json.loads(json.dumps(self.jobs.pop(0)))
        reply = json.loads(worker.run(json.dumps(effect["job"]), lambda _: None))
        self.do(effect["reply"], {"job": effect["job"], "reply": reply})

    def check(self, source):
        self.type(source)
        self.do("code.check")
        self.work()

    def text(self, region):
        return text_of(*frame(self.state)["regions"][region])

    @property
    def labels(self):
        """What is written on the canvas, by colour."""
        return {(p[1], p[3]) for p in frame(self.state)["sheets"]["figure"] if p[0] == "text"}

    def drag(self, *steps):
        x, y = snapshot(self.state)["shapes"][0]["screen"]
        self.do("pointer_down", {"id": 1, "x": x, "y": y})
        for dx in steps:
            self.do("pointer_move", {"id": 1, "x": x + dx, "y": y})


def test_code_saved_by_version_1_is_still_used_and_never_runs_by_itself():
    page = Page("#code", SAVED)
    assert page.state.place == "code/normals"  # the first that is unsolved
    page.do("route", "#code/test_with")
    page.drag(60)
    page.do("pointer_up", {"id": 1})
    assert not page.jobs
    assert "your project, normals" in page.text("side")
    page.do("code.check")
    assert page.jobs[0]["job"]["solved"] == {"project": SAVED["solved/project"]}
    page.work()
    assert page.state.stored["solved/test_with"] == SAVED["code/test_with"]


@pytest.mark.parametrize("bug", ["absolute", "manhattan", "one side", "no minus", "moves b"])
def test_a_counter_example_is_drawn_with_both_answers_and_opens_in_the_stepper(bug):
    exercise, source = WRONG[bug]
    page = Page(f"#code/{exercise}")
    page.check(source)
    assert any(color == "wrong" and "yours" in text for color, text in page.labels)
    assert any(color == "gap" and "correct" in text for color, text in page.labels)
    shapes = page.state.board.shapes

    page.drag(90)
    page.do("pointer_up", {"id": 1})
    assert "not run on this scene" in page.text("dock")
    page.do("code.show_scene")
    assert "✗ wrong" in page.text("dock")

    page.do("code.stepper")
    assert page.state.view == "explore"
    assert page.state.board.shapes[: len(shapes)] == shapes
    assert page.state.board.past


@pytest.mark.parametrize(
    ("exercise", "value"),
    [
        ("project", "1e99, -1e99"),
        ("normals", "[(0, 0), (1e99, 1e99)] * 9"),
        ("normals", "[]"),
        ("interval_distance", "-1e99"),
        ("mtv", "1e99, 1e99"),
        ("mtv", "0, 0"),
    ],
)
def test_a_wild_answer_can_be_drawn(exercise, value):
    page = Page(f"#code/{exercise}")
    page.check(f"def {exercise}(*_): return {value}")
    assert "✗ wrong" in page.text("dock")


def test_a_classic_mistake_links_to_its_page():
    page = Page("#code/test_with")
    page.check(changed("test_with", " + normals(b)", ""))
    assert "#learn/mistakes/one-shape" in json.dumps(frame(page.state)["regions"]["side"])


def test_a_live_run_follows_a_drag_one_job_at_a_time_until_the_code_changes():
    page = Page("#code/test_with")
    page.type(WRONG["always false"][1])
    page.do("code.run")
    page.drag(60, 120)
    assert len(page.jobs) == 1
    page.work()
    assert page.state.gesture is not None
    page.work()
    assert "Wrong on this scene" in page.text("side")
    assert not page.jobs
    assert "solved/test_with" not in page.state.stored

    page.type("print('not clicked')")
    page.drag(-60)
    assert not page.jobs


def test_a_live_run_ends_when_the_code_has_to_be_stopped():
    page = Page("#code/test_with")
    page.type(with_body("exit()"))
    page.do("code.run")
    page.work()
    page.drag(60)
    assert not page.jobs


def test_a_result_does_not_change_the_scene_under_a_drag():
    page = Page("#code/mtv")
    page.do("code.check")
    page.drag(60)
    shapes = page.state.board.shapes
    page.work()
    assert page.state.gesture is not None
    assert page.state.board.shapes == shapes


def test_a_late_result_marks_the_code_that_was_checked_whatever_is_showing():
    page = Page("#code/project")
    page.type(solution("project"))
    page.do("code.check")
    page.type("half an edit")
    page.do("route", "#explore")
    page.work()
    assert page.state.stored["solved/project"] == solution("project")
    assert page.state.stored["code/project"] == "half an edit"


def test_only_the_latest_click_is_answered():
    page = Page("#code/project")
    page.do("code.check")
    page.do("code.check")
    page.work()
    assert "Checking" in page.text("side")


@pytest.mark.parametrize("exercise", EXERCISES)
def test_hints_and_the_solution_leave_the_code_alone(exercise):
    page = Page(f"#code/{exercise}")
    page.type("mine")
    assert solution(exercise) not in page.text("side")
    for action in ("code.hint", "code.solution", "code.download"):
        page.do(action)
    assert solution(exercise) in page.text("side")
    assert page.state.stored == {f"code/{exercise}": "mine"}
    assert page.effects[-1] == {"type": "download", "name": f"{exercise}.py", "text": "mine"}


def test_an_unknown_exercise_is_said_so():
    page = Page("#code/nonsense")
    assert "no exercise called “nonsense”" in page.text("notice")
    with pytest.raises(Refused, match="no exercise"):
        page.engine.attempt("code.script", {"exercise": "x", "source": "", "ticket": 1})


def test_a_scripted_check_gives_a_scene_and_touches_nothing():
    page = Page("#explore", SAVED)
    page.do("code.script", {"exercise": "mtv", "source": WRONG["moves b"][1], "ticket": 7})
    assert page.jobs[0]["job"]["solved"] == {}
    page.work()
    result = json.loads(json.dumps(page.effects[-1]["result"]))
    assert not result["passed"]
    assert len(scene_from(result["scene"]).shapes) == 2
    assert (page.state.view, page.state.stored) == ("explore", SAVED)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_key_works_during_a_live_run(exercise):
    page = Page(f"#code/{exercise}")
    page.type(solution(exercise))
    page.do("code.run")
    for key in Random(1).choices(list(bindings(page.state)), k=120):
        page.do("key", key)
        while page.jobs:
            page.work()
        assert "✓ agrees" in page.text("dock")


def test_a_download_runs_on_its_own():
    page, names = (
        Page(
            "#code/mtv",
            stored={"code/mtv": "from __future__ import annotations\n" + solution("mtv")},
        ),
        {},
    )
    page.do("code.download")
    exec(page.effects[-1]["text"], names)
    assert names["mtv"]([(0, 0), (4, 0), (4, 4)], [(3, -9), (9, 0), (3, 9)]) == (-1, 0)


@pytest.mark.parametrize("action", ["code.stop", "code.check"])
def test_a_run_in_another_exercise_is_stopped_too(action):
    page = Page("#code/project")
    page.do("code.check")
    page.do("route", "#code/normals")
    page.do(action)
    assert {"type": "lab", "task": "stop"} in page.effects

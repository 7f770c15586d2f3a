"""Holds the state between frames, and sends the page only what has changed."""

import traceback
from collections.abc import Mapping, Sequence
from typing import Any

from sat.demo import routing, saving
from sat.demo.board import Board
from sat.demo.frame import frame
from sat.demo.state import Notice, State
from sat.demo.text import page as words
from sat.demo.update import finish, perform, update
from sat.formats.errors import FormatError
from sat.formats.link import write_link


class Engine:
    def __init__(self, size: complex, address: str, stored: Mapping[str, str], site: str) -> None:
        blank = State(size=size, stored=stored, site=site)
        self.state = finish(blank, routing.route(blank, address))
        self._shown: State | None = None
        self._sent: dict[str, dict[str, Any]] = {}
        self._stored = stored
        self._kept = {self.state.place: self.state.board}

    def advance(self, actions: Sequence[Sequence[Any]]) -> dict[str, Any]:
        """Apply the actions, and return the changes to the frame. Empty if there are none."""
        good = self._shown or self.state
        try:
            for name, value in actions:
                self._apply(name, value)
            return self._changes()
        except Exception as error:  # noqa: BLE001 - whatever it was, the scene must survive it
            traceback.print_exc()
            self.state = _after_crash(good, error)
            return self._changes()

    def attempt(self, name: str, value: Any) -> None:
        """For scripts: a refusal is raised to the caller, and the state stays as it was."""
        self.state = perform(self.state, name, value)

    def _apply(self, name: str, value: Any) -> None:
        if name == "stored":  # by another tab, so it needs no writing back
            self._stored = State(stored=self._stored).storing(*value).stored
            self.state = self.state.storing(*value)
            return
        if name == "route":
            self._keep()
        self.state = update(self.state, name, value)

    def _keep(self) -> None:
        """Save a board only after this tab has changed it, so that tabs do not undo each other."""
        state = self.state
        old, board = self._kept.get(state.place), state.board
        self._kept[state.place] = board
        if _worth_saving(old) != _worth_saving(board) if old else board.past:
            self.state = saving.saved(state)

    def _changes(self) -> dict[str, Any]:
        if self.state.at_rest:
            self._keep()
        state, changes = self.state, dict[str, Any]()
        if not self._looks_the_same(state):
            for group, parts in frame(state).items():
                sent = self._sent.setdefault(group, {})
                if new := {
                    k: v
                    for k, v in parts.items()
                    if k not in sent or (sent[k] is not v and sent[k] != v)
                }:
                    changes[group] = new
                    sent.update(new)
        if state.stored != self._stored:
            changed = {key for key, _ in state.stored.items() ^ self._stored.items()}
            changes["store"] = {key: state.stored.get(key) for key in changed}
            self._stored = state.stored
        if state.effects:
            changes["effects"] = state.effects
        self.state = self._shown = state._replace(effects=())
        return changes

    def _looks_the_same(self, state: State) -> bool:
        shown = self._shown
        if shown is None or (self._sent["page"]["animating"] and state.playing is None):
            return False
        # Between two steps of autoplay only the clock moves.
        if state.playing is not None and shown.playing is not None:
            state = state._replace(playing=shown.playing)
        return state == shown


def _worth_saving(board: Board) -> tuple[object, ...]:
    return board.shapes, board.view, board.switches, board.step, board.motion, board.angle


def _after_crash(good: State, error: Exception) -> State:
    calm = good._replace(gesture=None, held={}, playing=None, effects=(), dialog="")
    try:
        link = write_link(saving.scene_of(calm))
    except FormatError:
        link = ""
    text = words.CRASH.format(error=f"{type(error).__name__}: {error}"[:120])
    return calm._replace(notice=Notice(text, link=link))

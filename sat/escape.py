"""The shortest way out of several pieces at once.

Each pair of pieces forbids the moves inside its Minkowski difference, so the answer is the point
nearest the origin outside them all. Most differences never matter. Start at the origin, add a
difference only when the best point so far lies inside it, and keep the edges that remain exposed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sat.bounds import Bounds
from sat.hull import around
from sat.interval import clamp
from sat.minkowski import Difference, Differences, crossing_time
from sat.motion import first_contact
from sat.shape import Shape
from sat.vector import ZERO, Vector


class Stretch(NamedTuple):
    """The exposed part of an edge `start + step * time`.

    It reaches a round-off's width into its neighbours, from `first` to `last`, so that a slot
    which fits exactly stays open. `exact_first` and `exact_last` are the crossings themselves.
    """

    start: Vector
    step: Vector
    first: float = 0.0
    last: float = 1.0
    exact_first: float = 0.0
    exact_last: float = 1.0

    def nearest(self) -> Vector:
        time = -self.start.dot(self.step) / self.step.dot(self.step)
        time = clamp(time, self.exact_first, self.exact_last)
        return self.start + self.step * clamp(time, self.first, self.last)

    def outside(self, difference: Difference) -> list["Stretch"]:
        start, step = self.start, self.step
        passage = difference.passage(start, step, self.first, self.last)
        if passage is None:
            return [self]
        parts = []
        if passage.entrance:
            exact = _if_close(crossing_time(passage.entrance, start, step), passage.enter)
            parts.append(self._replace(last=passage.enter, exact_last=exact))
        if passage.exit:
            exact = _if_close(crossing_time(passage.exit, start, step), passage.leave)
            parts.append(self._replace(first=passage.leave, exact_first=exact))
        return parts


class Exposed(NamedTuple):
    """A stretch, with what the search keeps asking about it."""

    distance: float
    nearest: Vector
    bounds: Bounds
    stretch: Stretch


def escape(mover: Shape, obstacles: Sequence[Shape]) -> Vector:
    """The shortest move after which `mover` overlaps none of the obstacles."""
    *_, shortest = escape_attempts(mover, obstacles)
    return shortest


def escape_attempts(mover: Shape, obstacles: Sequence[Shape]) -> Iterator[Vector]:
    """Moves of which the last is the answer. A caller may pause between them."""
    differences = Differences(mover, obstacles)
    added: list[Difference] = []
    frontier: list[Exposed] = []
    best = ZERO
    while True:
        yield best
        blocker = _blocker(differences, added, best)
        if blocker is None:
            break
        frontier = [*_still_exposed(frontier, blocker), *_new_edges(blocker, added)]
        added.append(blocker)
        best = min(frontier).nearest
    if any(difference.radius for difference in added):
        # Tangents stood in for arcs, so the move may be a hair too long. Slide back to touch.
        moved = mover.offset(*best)
        contacts = [first_contact(moved, obstacle, -best) for obstacle in obstacles]
        yield best * (1 - min((contact.time for contact in contacts if contact), default=0))


def _blocker(differences: Differences, added: list[Difference], point: Vector) -> Difference | None:
    """The difference that holds the point most deeply, since that one rules out the most."""
    done, deepest, blocker = set(added), 0.0, None
    for each in differences.meeting(Bounds(*point, *point)):
        # A point lies no deeper in a difference than in its box, and the box is quicker to ask.
        if each in done or each.bounds.depth_at(point) <= deepest:
            continue
        if (depth := each.depth_at(point)) > max(deepest, each.slack):
            deepest, blocker = depth, each
    return blocker


def _still_exposed(frontier: list[Exposed], blocker: Difference) -> Iterator[Exposed]:
    for exposed in frontier:
        if blocker.bounds.meets(exposed.bounds):
            for part in exposed.stretch.outside(blocker):
                yield exposed if part is exposed.stretch else _exposed(part)
        else:
            yield exposed


def _new_edges(blocker: Difference, added: list[Difference]) -> Iterator[Exposed]:
    parts = [Stretch(p, q - p) for p, q in around(blocker.corners) if p != q]
    for other in added:
        if other.bounds.meets(blocker.bounds):
            parts = [rest for part in parts for rest in part.outside(other)]
    return map(_exposed, parts)


def _exposed(stretch: Stretch) -> Exposed:
    nearest = stretch.nearest() + ZERO  # adding zero turns -0.0 into 0.0
    ends = [stretch.start + stretch.step * time for time in (stretch.first, stretch.last)]
    return Exposed(nearest.length, nearest, Bounds.around(ends), stretch)


def _if_close(exact: float, tolerant: float) -> float:
    """Edges that are parallel but for round-off have no crossing worth the name."""
    return exact if abs(exact - tolerant) < 1e-9 else tolerant

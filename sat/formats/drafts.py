"""What every reader hands back, and the one way from there to shapes."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from sat.bounds import Bounds
from sat.errors import ShapeError
from sat.formats.errors import FormatError
from sat.formats.limits import MAX_SHAPES, AnyShape, limited_circle, limited_outline
from sat.vector import Vector

HOLE = "This polygon has a hole, and holes are not supported. Keep its outer ring alone."
THIRD_COORDINATE = "This point has a third coordinate. The demo is 2D: give x and y alone."
ONE_COORDINATE = "A number is missing: a point needs an x and a y."
NOTHING = "No coordinates were found. Try a list such as [(0, 0), (4, 0), (0, 3)]."


class Draft(NamedTuple):
    """A shape as it was written, not yet checked. A circle has a radius and one point."""

    line: int
    points: list[Vector]
    radius: float | None = None


def shapes_from(drafts: Iterable[Draft]) -> tuple[AnyShape, ...]:
    found = list(islice(drafts, MAX_SHAPES + 1))
    if not found:
        raise FormatError(NOTHING)
    refuse_too_many(len(found), found[-1].line)
    return tuple(map(_shape, found))


def refuse_too_many(count: int, line: int) -> None:
    """For a reader that stops as soon as it has passed the limit."""
    if count > MAX_SHAPES:
        raise FormatError(f"A scene holds at most {MAX_SHAPES} shapes, and this has more.", line)


def paired(numbers: Sequence[float], line: int) -> list[Vector]:
    """x, y, x, y and so on, as points."""
    if len(numbers) % 2:
        cause = f"There is an odd count of numbers ({len(numbers)}), so an x or a y is missing."
        raise FormatError(cause, line)
    return list(map(Vector, numbers[::2], numbers[1::2]))


def refuse_nested(rings: Sequence[Draft]) -> None:
    """Rings of one outline are separate shapes, unless one may be a hole in another."""
    refuse_too_many(len(rings), rings[-1].line)
    boxes = [Bounds.around(ring.points) for ring in rings]
    for ring, inner in zip(rings, boxes, strict=True):
        low, _, high, _ = inner.corners
        if any(outer != inner and outer.holds(low) and outer.holds(high) for outer in boxes):
            cause = "A ring inside another may be a hole, and holes are not supported."
            raise FormatError(f"{cause} If it is a shape, write it on its own.", ring.line)


def _shape(draft: Draft) -> AnyShape:
    try:
        if draft.radius is None:
            return limited_outline(draft.points)
        return limited_circle(draft.points[0], draft.radius)
    except (FormatError, ShapeError) as error:
        raise FormatError(str(error), draft.line) from None

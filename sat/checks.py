"""The checks between a list of points and a shape. Every constructor goes through them."""

import math
import reprlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sat.bounds import Bounds
from sat.errors import Flaw, ShapeError
from sat.hull import around, convex_hull
from sat.vector import Pair, Vector, left_of, nearest_on_segment

LARGEST_NUMBER = 1e100
"""A centroid multiplies three coordinates, and that product must not overflow."""


def checked_number(value: Any, name: str, vertex: int | None = None) -> float:
    try:
        usable = math.fabs(value) <= LARGEST_NUMBER
    except (TypeError, OverflowError):
        usable = False
    if not usable:
        shown = "a huge integer" if isinstance(value, int) else reprlib.repr(value)
        message = f"{name} must be a finite number up to {LARGEST_NUMBER:g}, not {shown}."
        raise ShapeError(message, Flaw.BAD_NUMBER, vertex)
    return float(value) + 0.0  # adding zero turns -0.0 into 0.0


def checked_point(point: Any, name: str, vertex: int | None = None) -> Vector:
    try:
        x, y = point
    except (TypeError, ValueError):
        message = f"Expected an (x, y) pair for {name}, not {reprlib.repr(point)}."
        raise ShapeError(message, Flaw.BAD_NUMBER, vertex) from None
    return Vector(
        checked_number(x, f"The x of {name}", vertex), checked_number(y, f"The y of {name}", vertex)
    )


def signed_area(ring: Sequence[Vector]) -> float:
    """Positive for an anticlockwise outline, with y up."""
    x, y = ring[0]  # measuring from a vertex keeps the digits of shapes far from the origin
    return sum((p.x - x) * (q.y - y) - (p.y - y) * (q.x - x) for p, q in around(ring)) / 2


class Ring(NamedTuple):
    """Distinct vertices that span an area, with the numbers that they were given under."""

    vertices: tuple[Vector, ...]
    numbers: list[int]
    tolerance: float
    convex: bool


def checked_ring(points: Iterable[Pair]) -> Ring:
    """Drop repeated points, and keep the order and the winding."""
    given = [checked_point(point, f"vertex {i}", i) for i, point in enumerate(points)]
    tolerance = Bounds.around(given).tolerance if given else 0.0
    numbers = _without_repeats(given, tolerance)
    ring = tuple(given[number] for number in numbers)
    if len(ring) < 3:
        message = f"Too few points: a polygon needs at least 3 distinct vertices, not {len(ring)}."
        raise ShapeError(message, Flaw.TOO_FEW_POINTS)
    hull = convex_hull(ring)
    if signed_area(hull) <= tolerance * Bounds.around(hull).size.length:
        message = f"The outline has no area: vertices 0 to {numbers[-1]} lie on one line."
        raise ShapeError(message, Flaw.NO_AREA)
    return Ring(ring, numbers, tolerance, _follows_hull(ring, hull, tolerance))


def refuse_crossing(ring: Ring) -> None:
    if crossing := _first_crossing(ring.vertices, ring.tolerance):
        first, second, point = crossing
        message = (
            f"The outline crosses itself at ({point.x:g}, {point.y:g}), where the edge from "
            f"vertex {ring.numbers[first]} meets the edge from vertex {ring.numbers[second]}."
        )
        raise ShapeError(message, Flaw.CROSSING, ring.numbers[first], point)


def refuse_dent(ring: Ring) -> None:
    if not ring.convex:
        refuse_crossing(ring)
        at = _deepest_dent(ring.vertices)
        number = ring.numbers[at]
        message = f"The outline is concave at vertex {number}. outline() takes concave shapes."
        raise ShapeError(message, Flaw.CONCAVE, number, ring.vertices[at])


def _without_repeats(points: list[Vector], tolerance: float) -> list[int]:
    kept: list[int] = []
    for number, point in enumerate(points):
        if not kept or math.dist(point, points[kept[-1]]) > tolerance:
            kept.append(number)
    while len(kept) > 1 and math.dist(points[0], points[kept[-1]]) <= tolerance:
        kept.pop()
    return kept


def _follows_hull(ring: Sequence[Vector], hull: list[Vector], tolerance: float) -> bool:
    """A convex outline walks once round its hull, and never strays from it or turns back."""
    if signed_area(ring) < 0:
        ring = ring[::-1]
    first = ring.index(hull[0])
    walk = iter([*ring[first + 1 :], *ring[: first + 1]])
    for start, end in around(hull):
        remaining = math.dist(start, end)
        for point in walk:
            if point == end:
                break
            strays = math.dist(point, nearest_on_segment(point, start, end)) > tolerance
            if strays or math.dist(point, end) > remaining:
                return False
            remaining = math.dist(point, end)
        else:
            return False
    return next(walk, None) is None


def _first_crossing(ring: Sequence[Vector], tolerance: float) -> tuple[int, int, Vector] | None:
    """Two edges that meet where they should not, and the place."""
    edges = list(around(ring))
    boxes = [Bounds.around(edge).grown(tolerance) for edge in edges]
    in_reach: list[int] = []
    for i in sorted(range(len(edges)), key=boxes.__getitem__):
        in_reach = [j for j in in_reach if boxes[j].right >= boxes[i].left]
        for j in in_reach:
            if boxes[i].meets(boxes[j]):
                neighbours = abs(i - j) in (1, len(edges) - 1)
                if point := _meeting(edges[i], edges[j], neighbours, tolerance):
                    return min(i, j), max(i, j), point
        in_reach.append(i)
    return None


def _meeting(
    one: tuple[Vector, Vector], other: tuple[Vector, Vector], neighbours: bool, tolerance: float
) -> Vector | None:
    (p, q), (r, s) = one, other
    left_r, left_s = left_of(p, q, r), left_of(p, q, s)
    if min(left_r, left_s) > tolerance or max(left_r, left_s) < -tolerance:
        return None
    for point, edge in ((p, other), (q, other), (r, one), (s, one)):
        shared = neighbours and point in edge
        if not shared and math.dist(point, nearest_on_segment(point, *edge)) <= tolerance:
            return point
    if left_r * left_s < 0 and left_of(r, s, p) * left_of(r, s, q) < 0:
        point = r + (s - r) * (left_r / (left_r - left_s))
        # Round-off can put edges that lie far apart along one line on both sides of each other.
        if math.dist(point, nearest_on_segment(point, p, q)) <= tolerance:
            return point
    return None


def _deepest_dent(ring: Sequence[Vector]) -> int:
    inwards = math.copysign(1, signed_area(ring))
    return max(
        range(len(ring)),
        key=lambda i: inwards * left_of(ring[i - 1], ring[(i + 1) % len(ring)], ring[i]),
    )

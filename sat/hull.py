"""The convex hull of some points, and a quick way to its extreme corners."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import atan2
from typing import TypeVar

from sat.interval import Interval
from sat.vector import Pair, Vector, unit_axis

T = TypeVar("T")

FLATTEST = 2.0**-48
"""Radians: a few steps of a float near pi."""


def around(ring: Sequence[T]) -> Iterable[tuple[T, T]]:
    """Each item with the next one, and the last with the first."""
    return zip(ring, [*ring[1:], *ring[:1]], strict=True)


def convex_hull(points: Iterable[Vector]) -> list[Vector]:
    """The corners of a rubber band around the points, anticlockwise from the leftmost."""
    ordered = sorted(set(points))
    return _left_turns(ordered)[:-1] + _left_turns(ordered[::-1])[:-1] or ordered


def _left_turns(points: list[Vector]) -> list[Vector]:
    chain: list[Vector] = []
    for point in points:
        x, y = point
        while len(chain) > 1:
            (x0, y0), (x1, y1) = chain[-2], chain[-1]
            if (x1 - x0) * (y - y1) > (y1 - y0) * (x - x1):
                break
            chain.pop()
        chain.append(point)
    return chain


def without_flat_corners(hull: Sequence[Vector]) -> list[Vector]:
    """Round-off can leave a corner on a straight edge, and its two sides' angles out of order."""
    corners = []
    for (x0, y0), (corner, (x2, y2)) in zip([hull[-1], *hull[:-1]], around(hull), strict=True):
        x, y = corner
        cross = (x - x0) * (y2 - y) - (y - y0) * (x2 - x)
        if abs(cross) > FLATTEST * ((x - x0) * (x2 - x) + (y - y0) * (y2 - y)):
            corners.append(corner)
    return corners


class Extremes:
    """Projects a hull without looking at every corner.

    As an axis turns, the highest corner changes only when the axis passes an edge's normal, and
    the lowest only when it passes the opposite direction. So list both corners for each range of
    angles, and bisect.
    """

    def __init__(self, hull: Sequence[Vector]) -> None:
        changes: list[tuple[float, bool, Vector]] = []
        for (x, y), corner in around(hull):
            dx, dy = corner.x - x, corner.y - y
            changes += (atan2(-dx, dy), True, corner), (atan2(dx, -dy), False, corner)
        changes.sort()
        # The list starts where it ends: each of the two corners is the one changed to last.
        low, high = (next(c for _, top, c in reversed(changes) if top == end) for end in (0, 1))
        self._angles = [angle for angle, _, _ in changes]
        self._corners = [(*low, *high)]
        for _, top, corner in changes:
            low, high = (low, corner) if top else (corner, high)
            self._corners.append((*low, *high))

    def project(self, axis: Pair) -> Interval:
        x, y = unit_axis(axis)
        low_x, low_y, high_x, high_y = self._corners[bisect_left(self._angles, atan2(y, x))]
        # This skips the named tuple's own constructor, which would take as long as the search.
        return tuple.__new__(Interval, (low_x * x + low_y * y, high_x * x + high_y * y))

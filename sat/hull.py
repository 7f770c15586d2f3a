"""The convex hull of some points, and a quick way to its extreme corners."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import TypeVar

from sat.interval import Interval
from sat.vector import Vector

T = TypeVar("T")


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


class Extremes:
    """Projects a hull without looking at every corner.

    Going round a hull, the edge normals turn steadily. The corner farthest along an axis is the
    one where they turn past that axis, so bisecting on their angles finds it.
    """

    def __init__(self, hull: Sequence[Vector]) -> None:
        edges = sorted((math.atan2(p.x - q.x, q.y - p.y), p) for p, q in around(hull))
        self._angles = [angle for angle, _ in edges]
        self._corners = [start for _, start in edges] + [edges[0][1]]

    def project(self, x: float, y: float) -> Interval:
        """The shadow on the unit axis (x, y)."""
        low_x, low_y = self._corners[bisect_left(self._angles, math.atan2(-y, -x))]
        high_x, high_y = self._corners[bisect_left(self._angles, math.atan2(y, x))]
        return Interval(low_x * x + low_y * y, high_x * x + high_y * y)

"""Convex polygons: their edges, their normals and their shadows."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Self

from sat.bounds import Bounds
from sat.checks import checked_number, checked_point, checked_ring, refuse_dent, signed_area
from sat.errors import Flaw, ShapeError
from sat.hull import Extremes, around, convex_hull, without_flat_corners
from sat.interval import Interval
from sat.shape import Candidate, Convex, Shape
from sat.vector import Pair, Vector, unit_axis

FEW_VERTICES = 5
"""Up to here, projecting every vertex is as quick as searching for the two extreme ones."""


def build_edges(vertices: Iterable[Pair]) -> list[Vector]:
    """The vector along each edge, including the closing one from the last vertex to the first."""
    return [end - start for start, end in around([Vector(*vertex) for vertex in vertices])]


class Polygonal(Shape):
    """What convex and concave polygons share: a ring of vertices."""

    _vertices: tuple[Vector, ...]

    @property
    def vertices(self) -> tuple[Vector, ...]:
        """In the order and winding given, without repeats."""
        return self._vertices

    @property
    def bounds(self) -> Bounds:
        return self._bounds

    @cached_property
    def _bounds(self) -> Bounds:
        return Bounds.around(self._vertices)

    @property
    def centroid(self) -> Vector:
        return self._centroid

    @cached_property
    def _centroid(self) -> Vector:
        # Cut a fan of triangles from one vertex, and weigh the centre of each by its area.
        origin_x, origin_y = self._vertices[0]
        spokes = [(x - origin_x, y - origin_y) for x, y in self._vertices]
        total = sum_x = sum_y = 0.0
        for (x1, y1), (x2, y2) in pairwise(spokes):
            weight = x1 * y2 - y1 * x2
            total += weight
            sum_x += weight * (x1 + x2) / 3
            sum_y += weight * (y1 + y2) / 3
        return Vector(origin_x + sum_x / total, origin_y + sum_y / total)

    def project_in_axis(self, axis: Pair) -> Interval:
        axis_x, axis_y = unit_axis(axis)
        dots = [x * axis_x + y * axis_y for x, y in self._vertices]
        return Interval(min(dots), max(dots))

    def offset(self, dx: float, dy: float) -> Self:
        dx, dy = checked_point((dx, dy), "the offset")
        return self.moved_to([Vector(x + dx, y + dy) for x, y in self._vertices])

    def rotated(self, radians: float) -> Self:
        radians, center = checked_number(radians, "The angle"), self.centroid
        if radians == 0:
            return self
        return self.moved_to([center + (v - center).rotated(radians) for v in self._vertices])

    def moved_to(self, vertices: list[Vector]) -> Self:
        """A rigid motion keeps a shape valid, unless it goes so far that round-off flattens it."""
        if len(set(vertices)) < len(vertices) or signed_area(vertices) == 0:
            message = "The shape is too small to keep its vertices apart so far from the origin."
            raise ShapeError(message, Flaw.NO_AREA)
        return self._unchecked(vertices)

    @classmethod
    def _unchecked(cls, vertices: Iterable[Vector]) -> Self:
        shape = cls.__new__(cls)
        shape._vertices = tuple(vertices)
        return shape

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polygonal) and self._vertices == other._vertices

    def __hash__(self) -> int:
        return hash(self._vertices)


class Polygon(Polygonal, Convex):
    """A convex polygon. Either winding will do, and so will repeated or collinear vertices."""

    def __init__(self, points: Iterable[Pair]) -> None:
        ring = checked_ring(points)
        refuse_dent(ring)
        self._vertices = ring.vertices

    def candidates(self, other: Convex) -> Sequence[Candidate]:
        """One axis for each edge: its normal."""
        return self.edges

    @cached_property
    def edges(self) -> tuple[Candidate, ...]:
        # The test would work with either normal. The outward one is easier to picture.
        outwards = math.copysign(1, signed_area(self._vertices))
        edges = []
        for number, (start, end) in enumerate(around(self._vertices)):
            x, y = end.x - start.x, end.y - start.y
            length = outwards * math.hypot(x, y)
            normal = Vector(y / length + 0.0, -x / length + 0.0)
            edges.append(Candidate(normal, start, end, number))
        return tuple(edges)

    def project_in_axis(self, axis: Pair) -> Interval:
        if len(self._vertices) <= FEW_VERTICES:
            return Polygonal.project_in_axis(self, axis)
        return self._extremes.project(axis)

    @cached_property
    def _extremes(self) -> Extremes:
        return Extremes(self.corners)

    @cached_property
    def corners(self) -> Sequence[Vector]:
        return tuple(without_flat_corners(convex_hull(self._vertices)))

    @property
    def radius(self) -> float:
        return 0.0

    def __repr__(self) -> str:
        return f"Polygon({[tuple(vertex) for vertex in self._vertices]})"

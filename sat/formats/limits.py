"""How much the demo takes. Drawing, typing, links and files all pass through here."""

from collections.abc import Sequence
from typing import TypeAlias

from sat.checks import checked_ring
from sat.circle import Circle
from sat.concave import Concave, shape_of
from sat.formats.errors import FormatError
from sat.interval import clamp
from sat.polygon import Polygon
from sat.vector import Pair, Vector

MAX_BYTES = 1_000_000
MAX_SHAPES = 256
MAX_CONVEX_VERTICES = 1024
MAX_CONCAVE_VERTICES = 128
MAX_COORDINATE = 1e12
MAX_NESTING = 32

AnyShape: TypeAlias = Polygon | Concave | Circle


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FormatError("The input is larger than the limit of 1 MB.")


def check_shape_count(count: int) -> None:
    if count > MAX_SHAPES:
        raise FormatError(f"A scene holds at most {MAX_SHAPES} shapes, and this has {count:,}.")


def check_nesting(depth: int, line: int) -> None:
    if depth > MAX_NESTING:
        raise FormatError(f"The nesting is deeper than the limit of {MAX_NESTING} levels.", line)


def check_coordinates(shape: AnyShape) -> None:
    points = [shape.center, (shape.radius, 0)] if isinstance(shape, Circle) else shape.vertices
    _check_points(points)
    if isinstance(shape, Circle) and shape.radius <= shape.tolerance:
        raise FormatError(f"A radius of {shape.radius:g} is lost in round-off at this centre.")


def _check_points(points: Sequence[Pair]) -> None:
    largest = max((abs(number) for point in points for number in point), default=0)
    if largest > MAX_COORDINATE:
        raise FormatError(f"Coordinates go up to 1e12, and {largest:.15g} is beyond that limit.")


def limited_outline(points: Sequence[Pair]) -> Polygon | Concave:
    """`outline` within the limits. Raises FormatError for a limit, ShapeError for a flaw."""
    count = len(points) - (len(points) > 1 and points[0] == points[-1])
    if count > MAX_CONVEX_VERTICES:
        raise FormatError(
            f"A shape has at most {MAX_CONVEX_VERTICES:,} vertices, and this has {count:,}."
        )
    ring = checked_ring(points)
    _check_points(ring.vertices)
    # Counting first spares a long outline the slow search for crossings.
    if not ring.convex and len(ring.vertices) > MAX_CONCAVE_VERTICES:
        raise FormatError(
            f"A concave shape has at most {MAX_CONCAVE_VERTICES} vertices, "
            f"and this has {len(ring.vertices):,}."
        )
    return shape_of(ring)


def clamped(point: Vector) -> Vector:
    return Vector(*(clamp(value, -MAX_COORDINATE, MAX_COORDINATE) for value in point))


def limited_circle(center: Pair, radius: float) -> Circle:
    circle = Circle(center, radius)
    check_coordinates(circle)
    return circle

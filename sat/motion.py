"""Swept tests: when does a shape that moves in a straight line first meet another?"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sat.bounds import Bounds
from sat.checks import checked_point
from sat.collision import collide
from sat.minkowski import difference_edges
from sat.shape import Convex, Shape
from sat.theorem import Relation, decide, every_axis, tolerance_for
from sat.vector import ZERO, Pair, Vector


class Contact(NamedTuple):
    """`time` is the share of the motion done. `normal` is a unit vector from B towards A."""

    time: float
    normal: Vector


def sweep(a: Shape, b: Shape, motion: Pair) -> Contact | None:
    """The first contact as A moves by `motion` and B stays. Time 0 if they meet already."""
    step = checked_point(motion, "the motion")
    concave = len(a.pieces) + len(b.pieces) > 2
    if concave and (hit := collide(a, b)).depth:
        return Contact(0.0, hit.mtv.unit())
    return first_contact(a, b, step)


def first_contact(a: Shape, b: Shape, step: Vector) -> Contact | None:
    """The earliest contact between any two pieces."""
    tolerance = tolerance_for(a, b)
    contacts = (
        _sweep_pieces(piece, other, step, tolerance)
        for piece in a.pieces
        for path in [swept_bounds(piece, step).grown(tolerance)]
        for other in b.pieces
        if path.meets(other.bounds)
    )
    return min(filter(None, contacts), default=None)


def swept_bounds(shape: Shape, step: Vector) -> Bounds:
    left, bottom, right, top = shape.bounds
    dx, dy = step
    return Bounds(left + min(dx, 0), bottom + min(dy, 0), right + max(dx, 0), top + max(dy, 0))


def _sweep_pieces(a: Convex, b: Convex, step: Vector, tolerance: float) -> Contact | None:
    relation, test = decide(a, b)
    if relation is not Relation.APART:
        return Contact(0.0, test.way_out)
    if step == ZERO:
        return None
    if a.radius or b.radius:
        return min(_round_contacts(a, b, step, tolerance), default=None)
    return _sweep_polygons(a, b, step, tolerance)


def _sweep_polygons(a: Convex, b: Convex, step: Vector, tolerance: float) -> Contact | None:
    """On each axis the shadows meet for a while. The shapes meet when all of them do at once."""
    last_to_meet, earliest, latest = Contact(0.0, ZERO), 0.0, 1.0
    for test in every_axis(a, b):
        speed = step.dot(test.axis)
        near, far = test.on_b.min - test.on_a.max, test.on_b.max - test.on_a.min
        normal = -test.axis
        if speed < 0:
            speed, near, far, normal = -speed, -far, -near, test.axis
        if near - tolerance > speed or far + tolerance < 0:
            return None
        if near > tolerance:
            last_to_meet = max(last_to_meet, Contact(near / speed, normal))
            earliest = max(earliest, (near - tolerance) / speed)
        if speed > 0:
            latest = min(latest, (far + tolerance) / speed)
    if earliest > latest:
        return None
    if last_to_meet.normal == ZERO:  # apart by less than the tolerance of the whole shapes
        return Contact(0.0, decide(a, b)[1].way_out)
    return Contact(min(last_to_meet.time, latest), last_to_meet.normal)


def _round_contacts(a: Convex, b: Convex, step: Vector, tolerance: float) -> Iterator[Contact]:
    """A circle's axis turns as it moves, so follow the motion into the rounded B - A instead."""
    radius, length, ahead = a.radius + b.radius, step.length, step.unit()
    edges = difference_edges(a, b)
    for start, end, normal, _ in edges:
        gap, closing = -normal.dot(start) - radius, -normal.dot(step)
        if closing > 0 and 0 <= gap <= closing + tolerance:
            time = min(gap / closing, 1.0)
            if (step * time - start).dot(end - start) >= 0 >= (step * time - end).dot(end - start):
                yield Contact(time, normal)
    for corner in [edge.start for edge in edges] or [b.centroid - a.centroid]:
        along, aside = ahead.dot(corner), abs(ahead.cross(corner))
        if along > 0 and aside <= radius + tolerance:
            travel = along - math.sqrt(max(0.0, (radius - aside) * (radius + aside)))
            if travel <= length or (step - corner).length <= radius + tolerance:
                time = min(max(travel / length, 0.0), 1.0)
                away = step * time - corner
                yield Contact(time, away.unit() if away.length else -ahead)

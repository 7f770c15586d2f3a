"""Swept tests: when does a shape that moves in a straight line first meet another?"""

import math
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from sat.bounds import Bounds
from sat.interval import clamp
from sat.minkowski import difference_edges
from sat.shape import Convex, Shape
from sat.theorem import Relation, decide, every_axis, tolerance_for
from sat.vector import ZERO, Vector


class Contact(NamedTuple):
    """`time` is the share of the motion done. `normal` is a unit vector from B towards A."""

    time: float
    normal: Vector


def first_contact(a: Shape, b: Shape, step: Vector) -> Contact | None:
    """The earliest contact between any two pieces, as A moves by `step`."""
    tolerance, best = tolerance_for(a, b), None
    pairs = [
        (_boxes_meet_at(piece.bounds, other.bounds.grown(2 * tolerance), step), piece, other)
        for piece in a.pieces
        for other in b.pieces
    ]
    # Pieces cannot meet before their bounding boxes do, so most pairs need no exact sweep.
    for earliest, piece, other in sorted(pairs, key=itemgetter(0)):
        if earliest > 1 or (best and earliest >= best.time):
            break
        contact = _sweep_pieces(piece, other, step, tolerance)
        if contact and (not best or contact.time < best.time):
            best = contact
    return best


def _boxes_meet_at(a: Bounds, b: Bounds, step: Vector) -> float:
    """Infinity if they never do."""
    first, last = 0.0, math.inf
    for near, far, speed in (
        (b.left - a.right, b.right - a.left, step.x),
        (b.bottom - a.top, b.top - a.bottom, step.y),
    ):
        if speed:
            one, other = near / speed, far / speed
            first, last = max(first, min(one, other)), min(last, max(one, other))
        elif not near <= 0 <= far:
            return math.inf
    return first if first <= last else math.inf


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
                time = clamp(travel / length, 0.0, 1.0)
                away = step * time - corner
                yield Contact(time, away.unit() if away.length else -ahead)

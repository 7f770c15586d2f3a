"""Shadows on an axis, and the distance between two of them."""

from typing import NamedTuple

from sat.vector import Pair


class Interval(NamedTuple):
    """The stretch of an axis that a shape's shadow covers."""

    min: float
    max: float


def interval_distance(a: Pair, b: Pair) -> float:
    """Positive for a gap and zero for a touch. Otherwise minus the shorter slide that parts them.

    That slide is longer than the length they share when one interval lies inside the other.
    """
    min_a, max_a = a
    min_b, max_b = b
    b_ahead, a_ahead = min_b - max_a, min_a - max_b
    return max(a_ahead, b_ahead)


def clamp(value: float, low: float, high: float) -> float:
    """The number from `low` to `high` that is nearest the value. If they cross, `high`."""
    return min(max(value, low), high)

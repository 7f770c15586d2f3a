"""The benchmarks' shapes."""

import math


def regular(count, x=0.0, y=0.0, radius=3.0, inner=None, turn=0.0):
    """With an `inner` radius, a star."""
    radii = [inner if inner and i % 2 else radius for i in range(count)]
    angles = [turn + math.tau * i / count for i in range(count)]
    return [(x + r * math.cos(t), y + r * math.sin(t)) for r, t in zip(radii, angles, strict=True)]


def overlapping_pair(count, inner=None):
    return regular(count, inner=inner), regular(count, 4, 1, inner=inner, turn=0.1)

"""SAT on plain lists, the way a learner would write it for a game.

These are the exercises' solutions, and each classic mistake is this file with one line changed.
No verdict on the page comes from here.
"""

import math

Point = tuple[float, float]


def project(points: list[Point], axis: Point) -> tuple[float, float]:
    low, high = math.inf, -math.inf
    for x, y in points:
        shadow = x * axis[0] + y * axis[1]
        low, high = min(low, shadow), max(high, shadow)
    return low, high


def normals(points: list[Point]) -> list[Point]:
    found = []
    for i in range(len(points)):
        x1, y1 = points[i]
        x2, y2 = points[(i + 1) % len(points)]
        dx, dy = x2 - x1, y2 - y1
        length = math.hypot(dx, dy)
        found.append((-dy / length, dx / length))
    return found


def interval_distance(a: tuple[float, float], b: tuple[float, float]) -> float:
    (min_a, max_a), (min_b, max_b) = a, b
    return max(min_b - max_a, min_a - max_b)


def test_with(a: list[Point], b: list[Point]) -> bool:
    axes = normals(a) + normals(b)
    for axis in axes:
        distance = interval_distance(project(a, axis), project(b, axis))
        gap = round(distance, 9)  # round-off is not a gap
        if gap > 0:
            return False
    return True


def mtv(a: list[Point], b: list[Point]) -> Point | None:
    if not test_with(a, b):
        return None
    least, push = math.inf, (0.0, 0.0)
    axes = normals(a) + normals(b)
    for axis in axes:
        min_a, max_a = project(a, axis)
        min_b, max_b = project(b, axis)
        forwards, backwards = max_b - min_a, max_a - min_b
        depth = min(forwards, backwards)
        sign = 1 if forwards < backwards else -1
        if depth < least:
            least, push = depth, (sign * depth * axis[0], sign * depth * axis[1])
    return push

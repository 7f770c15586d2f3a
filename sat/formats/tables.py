"""The table of axes as Markdown, CSV or plain text, and shapes as Python."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from sat.circle import Circle
from sat.formats.limits import AnyShape
from sat.formats.scene import plain
from sat.interval import interval_distance
from sat.polygon import Polygon
from sat.shape import Candidate
from sat.theorem import AxisTest, Relation, every_axis, judge, tolerance_for
from sat.vector import Vector

RESULTS = {Relation.APART: "gap", Relation.TOUCHING: "touch", Relation.OVERLAPPING: "overlap"}
NOT_NEEDED = "not needed"


class AxisRow(NamedTuple):
    """One axis, with its figures already rounded."""

    number: str
    pieces: str
    source: str
    axis: tuple[str, ...]
    on_a: tuple[str, ...]
    on_b: tuple[str, ...]
    distance: str
    result: str


def axis_rows(a: AnyShape, b: AnyShape) -> Iterator[AxisRow]:
    tolerance, places, numbers = tolerance_for(a, b), decimals_for(a, b), count(1)
    names_a, names_b = _vertex_numbers(a), _vertex_numbers(b)
    for (i, piece_a), (j, piece_b) in product(enumerate(a.pieces, 1), enumerate(b.pieces, 1)):
        from_a, needed = len(piece_a.candidates(piece_b)), True
        for k, test in enumerate(every_axis(piece_a, piece_b)):
            sides = [("A", names_a), ("B", names_b)]
            source = _source(test.edge, *(sides if k < from_a else sides[::-1]))
            relation = judge(test.distance, tolerance)
            axis = tuple(rounded(part, 3) for part in test.axis)
            figures = _figures(test, relation, places)
            result = RESULTS[relation] if needed else NOT_NEEDED
            yield AxisRow(str(next(numbers)), f"A:{i} B:{j}", source, axis, *figures, result)
            needed = needed and test.distance <= tolerance_for(piece_a, piece_b)


def axes_markdown(axes: Iterable[AxisRow]) -> str:
    header, *rows = _cells(axes)
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def axes_text(axes: Iterable[AxisRow], arrow: str = "→") -> str:
    rows = [[cell.replace("→", arrow) for cell in row] for row in _cells(axes)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)


def axes_csv(axes: Iterable[AxisRow]) -> str:
    """One number to a cell, so that a spreadsheet can work with them. No cell needs quotes."""
    figures = ["Axis x", "Axis y", "A min", "A max", "B min", "B max", "Distance"]
    rows = [["No.", "Pieces", "From", *figures, "Result"]]
    rows += ([*row[:3], *row.axis, *row.on_a, *row.on_b, *row[-2:]] for row in axes)
    return "".join(",".join(row) + "\n" for row in _without_idle_column(rows))


def shapes_python(shapes: Sequence[AnyShape]) -> str:
    """Source code that builds these very shapes, as `a`, `b`, `shape3` and so on."""
    calls = list(map(_call, shapes))
    imports = ", ".join(sorted({call.partition("(")[0] for call in calls} or {"Polygon"}))
    names = ["a", "b", *(f"shape{number}" for number in range(3, len(calls) + 1))]
    lines = (f"{name} = {call}\n" for name, call in zip(names, calls, strict=False))
    return f"from sat import {imports}\n\n" + "".join(lines)


def decimals_for(a: AnyShape, b: AnyShape) -> int:
    """Three decimals, and more for shapes much smaller than 1."""
    size = min(max(a.bounds.size), max(b.bounds.size)) or 1
    return max(3, 3 - math.ceil(math.log10(size)))


def rounded(number: float, places: int) -> str:
    return f"{number:z.{places}f}"


def _figures(
    test: AxisTest, relation: Relation, places: int
) -> tuple[tuple[str, ...], tuple[str, ...], str]:
    """Both shadows and their distance, with as many decimals as it takes to show the result."""
    on_a, on_b, distance = test.on_a, test.on_b, test.distance
    if relation is Relation.TOUCHING:  # the two ends that meet differ by round-off alone
        b_is_above = on_b.min - on_a.max == distance
        on_b = on_b._replace(min=on_a.max) if b_is_above else on_b._replace(max=on_a.min)
        distance = 0.0
    while True:
        shown_a, shown_b = ([round(end, places) for end in shadow] for shadow in (on_a, on_b))
        if distance == 0 or (round(distance, places) and interval_distance(shown_a, shown_b)):
            break
        places += 1
    text_a, text_b = (tuple(rounded(end, places) for end in shadow) for shadow in (on_a, on_b))
    return text_a, text_b, rounded(distance, places)


def _vertex_numbers(shape: AnyShape) -> dict[Vector, int]:
    return {} if isinstance(shape, Circle) else {v: i for i, v in enumerate(shape.vertices)}


def _source(
    edge: Candidate, own: tuple[str, dict[Vector, int]], other: tuple[str, dict[Vector, int]]
) -> str:
    """An edge, a cut between two pieces, or the way from a circle's centre to the other shape."""
    (name, numbers), (other_name, other_numbers) = own, other
    if edge.number is None:
        return f"{name} centre→{other_name}{other_numbers.get(edge.end, ' centre')}"
    start, end = numbers[edge.start], numbers[edge.end]
    is_cut = abs(start - end) not in (1, len(numbers) - 1)
    return f"{name}{start}→{name}{end}" + " (cut)" * is_cut


def _cells(axes: Iterable[AxisRow]) -> list[list[str]]:
    rows = [["No.", "Pieces", "From", "Axis", "Shadow of A", "Shadow of B", "Distance", "Result"]]
    for row in axes:
        axis, on_a, on_b = map(", ".join, (row.axis, row.on_a, row.on_b))
        rows.append([*row[:3], f"({axis})", f"[{on_a}]", f"[{on_b}]", *row[-2:]])
    return _without_idle_column(rows)


def _without_idle_column(rows: list[list[str]]) -> list[list[str]]:
    """Two convex shapes need no "Pieces" column."""
    return [[row[0], *row[2:]] for row in rows] if rows[1][1] == rows[-1][1] else rows


def _call(shape: AnyShape) -> str:
    if isinstance(shape, Circle):
        return f"Circle({tuple(map(plain, shape.center))}, {plain(shape.radius)})"
    points = [tuple(map(plain, vertex)) for vertex in shape.vertices]
    return f"{'Polygon' if isinstance(shape, Polygon) else 'outline'}({points})"

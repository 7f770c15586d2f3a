"""Finding each label a place where it covers no other."""

from collections.abc import Iterable
from operator import attrgetter

from sat.demo.picture import OPTIONAL, KeepClear, Label, Mark, Primitive, text

LETTER_WIDTH = 0.6
"""Of the type size. An estimate, a little on the wide side."""

_LEFT = (1 + 1j) / abs(1 + 1j)
_TRIES = (1, _LEFT, 1 / _LEFT, 1j, -1j, 2.6, 2.6 * _LEFT, 2.6 / _LEFT, -1, 4.5, 4j, -4j, -3, 7)
"""What to multiply a label's wish by, best first: turn it, and then move it farther out."""


class Room:
    """The places taken so far, as centres with half widths and half heights."""

    def __init__(self, size: complex) -> None:
        self._width, self._height = size.real, size.imag
        self._taken: list[tuple[float, float, float, float]] = []

    def take(self, x: float, y: float, half_width: float, half_height: float) -> None:
        self._taken.append((x, y, half_width, half_height))

    def keep_clear(self, mark: KeepClear) -> None:
        start, reach, end = mark
        run = 0j if end is None else end - start
        count = min(int(abs(run) / 30) + 1, 12)
        step = run / count
        half_width, half_height = max(abs(step.real) / 2, reach), max(abs(step.imag) / 2, reach)
        for i in range(count):
            middle = start + step * (i + 0.5)
            self.take(middle.real, middle.imag, half_width, half_height)

    def is_free(self, x: float, y: float, half_width: float, half_height: float) -> bool:
        for other_x, other_y, width, height in self._taken:
            if abs(y - other_y) < half_height + height and abs(x - other_x) < half_width + width:
                return False
        return True

    def place(self, label: Label) -> complex | None:
        words, anchor, side, _, size, rank = label
        if not (-40 < anchor.real < self._width + 40 and -40 < anchor.imag < self._height + 40):
            return None
        half_width, half_height = len(words) * size * LETTER_WIDTH / 2 + 1, size / 2 + 1
        first = None
        for turn in (_TRIES if rank < OPTIONAL else _TRIES[:5]) if side else (1,):
            center = anchor
            if side:
                wish = side * turn
                # The label's nearest side or corner goes where the wish points.
                lean = wish * (1.6 / abs(wish))
                center += wish + complex(
                    max(-1, min(1, lean.real)) * half_width,
                    max(-1, min(1, lean.imag)) * half_height,
                )
            x = max(min(center.real, self._width - half_width - 3), half_width + 3)
            y = max(min(center.imag, self._height - half_height - 3), half_height + 3)
            if self.is_free(x, y, half_width, half_height):
                self.take(x, y, half_width, half_height)
                return complex(x, y)
            first = first or complex(x, y)
        return first if rank < OPTIONAL else None


def arrange(marks: Iterable[Mark], size: complex) -> tuple[list[Primitive], Room]:
    """The primitives in order, with the labels on top."""
    primitives, labels, room = [], [], Room(size)
    for mark in marks:
        if isinstance(mark, Label):
            labels.append(mark)
        elif isinstance(mark, KeepClear):
            room.keep_clear(mark)
        else:
            primitives.append(mark)
    for label in sorted(labels, key=attrgetter("rank")):
        if (center := room.place(label)) is not None:
            primitives.append(text(label.text, center, label.color, label.size))
    return primitives, room

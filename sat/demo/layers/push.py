"""The minimum translation vector at true scale, and the ghost of A where it would land."""

from collections.abc import Iterator

from sat.demo.camera import Camera, unit
from sat.demo.figures import pair, places_for
from sat.demo.layers.shapes import ghost
from sat.demo.picture import KeepClear, Label, Mark, arrow
from sat.demo.sight import Sight
from sat.demo.text import steps as words
from sat.formats.limits import AnyShape
from sat.vector import Vector


def push_layer(sight: Sight) -> Iterator[Mark]:
    if sight.board.step is None and sight.collision and sight.collision.depth:
        yield from push_marks(sight.shapes[0], sight.collision.mtv, sight.camera)


def mtv_text(mtv: Vector) -> str:
    return pair(mtv, places_for(mtv.length))


def push_marks(
    shape: AnyShape, push: Vector, camera: Camera, color: str = "push", name: str = ""
) -> Iterator[Mark]:
    shift = camera.heading(push) * camera.scale
    yield ghost(shape, camera, shift, color if name else "a")
    # From the shape's leading side, where it does not run through the shape's name.
    way = push.unit()
    corners = [corner + way * piece.radius for piece in shape.pieces for corner in piece.corners]
    front = max(corner.dot(way) for corner in corners) - push.length * 1e-6
    leading = [corner for corner in corners if corner.dot(way) >= front]
    tail = camera.to_screen(
        (leading[0] + leading[-1]) / 2 if len(shape.pieces) == 1 else leading[0]
    )
    yield from arrow(color, tail, tail + shift, 3)
    yield KeepClear(tail + shift / 2, 7)
    text = name or words.MTV_LABEL.format(mtv=mtv_text(push))
    yield Label(text, tail + shift, unit(shift) * 8, color, rank=0)

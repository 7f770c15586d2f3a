"""Collision response: moving and turning a shape among obstacles without entering them."""

import math
from collections.abc import Iterator, Sequence

from sat.bounds import Bounds
from sat.broad_phase import within
from sat.escape import escape_attempts
from sat.minkowski import Differences, crossing_time
from sat.motion import Contact
from sat.shape import Shape
from sat.theorem import Relation, relate
from sat.vector import ZERO, Vector

MOST_WALLS = 6
"""How many walls one move may slide along."""

MOST_TURN_WORK = 256
"""Steps times pieces in one turn. Beyond it a very intricate shape turns more slowly."""


def overlapped(mover: Shape, obstacles: Sequence[Shape]) -> list[Shape]:
    near = within(mover.bounds, obstacles)
    return [shape for shape in near if relate(mover, shape) is Relation.OVERLAPPING]


def way_out(mover: Shape, obstacles: Sequence[Shape]) -> Vector:
    """The shortest move that frees the mover from all the obstacles."""
    *_, shortest = way_out_attempts(mover, obstacles)
    return shortest


def way_out_attempts(mover: Shape, obstacles: Sequence[Shape]) -> Iterator[Vector]:
    """Like `escape_attempts`, but it takes in far obstacles only when a move reaches them."""
    push, met = ZERO, within(mover.bounds, obstacles)
    while True:
        for push in escape_attempts(mover, met):
            yield push
        near = within(mover.bounds.swept(Bounds.around((ZERO, push))), obstacles)
        more = [shape for shape in near if all(shape is not known for known in met)]
        if not more:
            return
        met += more


def first_block(mover: Shape, obstacles: Sequence[Shape], step: Vector) -> Contact | None:
    """Where the step would start to overlap something. Grazing, as over a seam, does not block."""
    path = Bounds.around((ZERO, step))
    blocks = []
    for difference in Differences(mover, within(mover.bounds.swept(path), obstacles)).meeting(path):
        # A rounded difference is a little too large, and may stick out of its own box.
        if difference.bounds.meets(path) and (passage := difference.passage(ZERO, step, 0, 1)):
            wall = passage.entrance or difference.nearest_wall(ZERO)
            if wall.normal.dot(step) < 0:
                blocks.append(Contact(max(0.0, crossing_time(wall, ZERO, step)), wall.normal))
    return min(blocks, default=None)


def slide(mover: Shape, obstacles: Sequence[Shape], step: Vector) -> Vector:
    """How far the mover gets: up to a wall, then along it with what is left of the step."""
    moved, wanted = ZERO, step
    for _ in range(MOST_WALLS):
        block = first_block(mover.offset(*moved), obstacles, step)
        if block is None:
            moved += step
            break
        moved += step * block.time
        # Sliding always follows the wish, never the last slide, so a wedge cannot bounce it back.
        wanted *= 1 - block.time
        along = block.normal.perpendicular()
        step = along * wanted.dot(along)
    if moved.length <= mover.tolerance:
        return ZERO
    return moved + way_out(mover.offset(*moved), obstacles)  # round-off must not add up


def safe_turn(mover: Shape, obstacles: Sequence[Shape], radians: float) -> tuple[float, Vector]:
    """How much of a turn about the centroid there is room for, and the push that makes the room."""
    center = mover.centroid
    reach = max(
        math.dist(center, corner) + piece.radius
        for piece in mover.pieces
        for corner in piece.corners
    )
    if not within(Bounds(*center, *center).grown(reach), obstacles):
        return radians, ZERO
    # No point may move far enough in one step to come out on the other side of a wall.
    safe = max(_thickness(mover) / reach / 4, 1e-3)
    count = max(1, math.ceil(abs(radians) / safe))
    turned, pushed = 0.0, ZERO
    for done in range(1, min(count, max(2, MOST_TURN_WORK // len(mover.pieces))) + 1):
        angle = radians * done / count
        push = way_out(mover.rotated(angle).offset(*pushed), obstacles)
        if push.length > 1.5 * reach * abs(radians) / count:
            break
        turned, pushed = angle, pushed + push
    return turned, pushed


def _thickness(shape: Shape) -> float:
    """Roughly the width of the thinnest piece: the centroid is a third to a half of the way in."""
    return min(
        2 * (piece.radius or min(e.normal.dot(e.start - piece.centroid) for e in edges))
        for piece in shape.pieces
        for edges in [piece.candidates(piece)]
    )

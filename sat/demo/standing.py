"""How the sandbox's player stands towards all the other shapes."""

from functools import cached_property

from sat.demo.memo import remember_last
from sat.formats.limits import AnyShape
from sat.sliding import way_out
from sat.theorem import Relation, relate
from sat.vector import ZERO, Vector


class Standing:
    def __init__(self, shapes: tuple[AnyShape, ...]) -> None:
        self._shapes = shapes
        reach = shapes[0].bounds.grown(shapes[0].tolerance * 4)
        near = {
            index: relate(shapes[0], shape)
            for index, shape in enumerate(shapes)
            if index and reach.meets(shape.bounds)
        }
        self.relation = max(near.values(), key=list(Relation).index, default=Relation.APART)
        self.met = [i for i, found in near.items() if found is self.relation is not Relation.APART]

    @cached_property
    def push(self) -> Vector:
        overlaps = self.relation is Relation.OVERLAPPING
        return way_out(self._shapes[0], self._shapes[1:]) if overlaps else ZERO


standing_of = remember_last(Standing)

"""The sandbox: what the player has met, how it is pushed back, and the centroid lines."""

from collections.abc import Iterator

from sat.demo.layers.axis import COLORS
from sat.demo.layers.push import push_marks
from sat.demo.layers.shapes import ghost
from sat.demo.picture import Label, Mark, arrow, discs, figure, ink, segments
from sat.demo.sight import Sight
from sat.demo.standing import standing_of
from sat.demo.text import steps as words
from sat.sliding import way_out


def contacts_layer(sight: Sight) -> Iterator[Mark]:
    if sight.shapes:
        standing = standing_of(sight.shapes)
        for index in standing.met:
            yield figure(ink(COLORS[standing.relation], 2.5), sight.shapes[index], sight.camera)


def push_back_layer(sight: Sight) -> Iterator[Mark]:
    """With the response on the player never overlaps, so show the push on where it wants to be."""
    if "mtv" not in sight.switches or not sight.shapes:
        return
    camera, wish, standing = sight.camera, sight.state.wish, standing_of(sight.shapes)
    if standing.push.length:
        yield from push_marks(sight.shapes[0], standing.push, camera)
    elif wish and standing.met and (push := way_out(wish, sight.shapes[1:])).length:
        tail, tip = camera.all_to_screen((wish.centroid, wish.centroid + push))
        yield ghost(wish, camera)
        yield from arrow("push", tail, tip, 3)
        yield Label(
            words.MTV_SHORT, tail, (tail - tip) / abs(tail - tip) * 8 if tail != tip else 8j, "push"
        )


def centroids_layer(sight: Sight) -> Iterator[Mark]:
    if "centroids" in sight.switches and sight.shapes:
        player, *others = sight.camera.all_to_screen(shape.centroid for shape in sight.shapes)
        yield segments(ink("muted", 1), [end for other in others for end in (player, other)])
        yield discs(ink("muted", 0, fill=1), 3, others)

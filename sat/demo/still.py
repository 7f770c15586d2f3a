"""The first screen, drawn ahead of time, to show while Python loads. Prints JSON for the host."""

import html
import json
from bisect import bisect_left
from collections.abc import Iterator

from sat.demo import routing
from sat.demo.camera import NARROW
from sat.demo.dom import Node
from sat.demo.frame import picture, regions
from sat.demo.framing import RUNG, Window, camera_for
from sat.demo.sight import Sight
from sat.demo.state import State
from sat.vector import Vector

VOID_TAGS = {"input"}
RUNGS = range(29, 54)
"""Scales from 12 to 99 pixels a unit."""
LARGEST = 4000


def markup(node: Node) -> str:
    if isinstance(node, str):
        return html.escape(node)
    tag, attributes, children = node
    shown = {
        name: value
        for name, value in (attributes or {}).items()
        if value is not None and value is not False
    }
    if tag == "select":  # in markup, the option says that it is selected
        chosen = f'value="{shown.pop("value")}"'
        inside = "".join(map(markup, children)).replace(chosen, f"{chosen} selected")
    else:
        inside = "".join(map(markup, children))
    pairs = "".join(
        f' {name}="{"" if value is True else html.escape(str(value))}"'
        for name, value in shown.items()
    )
    return f"<{tag}{pairs}>" + ("" if tag in VOID_TAGS else f"{inside}</{tag}>")


def pictures(state: State, widths: range) -> Iterator[dict[str, object]]:
    """One for each scale that Fit can choose, with the smallest canvas that gets that scale."""

    def scale(width: int, height: int) -> float:
        return camera_for(state.board.view, complex(width, height), -1).scale

    narrow = widths[0] < NARROW
    for wanted in (RUNG**rung for rung in RUNGS):
        at = bisect_left(widths, wanted, key=lambda width: scale(width, LARGEST))
        if at == len(widths):
            return
        height = bisect_left(range(LARGEST), wanted, 1, key=lambda h: scale(widths[-1], h))
        # Drawn as wide as this scale may ever be shown, and centred on the real canvas.
        size = complex(
            max(widths[at], 360 if narrow else height * 3),
            max(height * 1.12, 340 * narrow),
        )
        window = Window(state.camera.center, Vector(size.real, size.imag) / wanted)
        sight = Sight(state._replace(size=size).changed(view=window))
        sheets = picture(sight)
        yield {"least": (widths[at], height), "size": (size.real, size.imag), "sheets": sheets}


def still() -> dict[str, str]:
    state = routing.route(State(), "")
    parts = {name: "".join(map(markup, nodes)) for name, nodes in regions(Sight(state)).items()}
    data = [*pictures(state, range(200, NARROW)), *pictures(state, range(NARROW, LARGEST))]
    text = json.dumps(data, separators=(",", ":"))
    return {**parts, "pictures": f'<script type="application/json" id="still">{text}</script>'}


if __name__ == "__main__":
    print(json.dumps(still()))

"""The scene format, version 1: shapes, and optionally how the page was showing them."""

import json
import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from sat.circle import Circle
from sat.errors import ShapeError
from sat.formats.errors import FormatError, quoted, too_new
from sat.formats.limits import (
    MAX_CONVEX_VERTICES,
    MAX_COORDINATE,
    AnyShape,
    check_nesting,
    check_shape_count,
    check_size,
    limited_circle,
    limited_outline,
)
from sat.vector import Pair, Vector

VERSION = 1
VIEWS = ("explore", "sandbox")
PHASES = ("edge", "normal", "project A", "project B", "compare", "verdict")


class Step(NamedTuple):
    """A place in the test. `axis` counts from 1."""

    axis: int
    phase: str


class Scene(NamedTuple):
    shapes: tuple[AnyShape, ...]
    view: str | None = None
    switches: Mapping[str, bool] = MappingProxyType({})
    step: Step | None = None
    window: tuple[Vector, Vector] | None = None
    """The centre and the size of the part of the plane in view."""
    motion: Vector | None = None
    angle: float | None = None
    """Of the free axis, in degrees."""
    sketch: tuple[Vector, ...] = ()
    """The vertices of an unfinished drawing."""


def shape_data(shape: AnyShape) -> dict[str, Any]:
    if isinstance(shape, Circle):
        return {"center": _plain_pair(shape.center), "radius": plain(shape.radius)}
    return {"points": [_plain_pair(vertex) for vertex in shape.vertices]}


def scene_data(scene: Scene) -> dict[str, Any]:
    data = {
        "version": VERSION,
        "shapes": [shape_data(shape) for shape in scene.shapes],
        "view": scene.view,
        "switches": dict(scene.switches) or None,
        "step": scene.step and scene.step._asdict(),
        "window": scene.window and {"center": [*scene.window[0]], "size": [*scene.window[1]]},
        "motion": scene.motion and _plain_pair(scene.motion),
        "angle": scene.angle,
        "sketch": [_plain_pair(point) for point in scene.sketch] or None,
    }
    return {key: value for key, value in data.items() if value is not None}


def write_scene(scene: Scene) -> str:
    """JSON with one shape to a line, which is easy to edit by hand."""
    data = scene_data(scene)
    texts = {key: json.dumps(value) for key, value in data.items()}
    shapes = ",".join(f"\n    {json.dumps(shape)}" for shape in data["shapes"])
    texts["shapes"] = f"[{shapes}\n  ]"
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in texts.items()) + "\n}\n"


def read_scene(text: str) -> Scene:
    return scene_from(parse_json(text))


def parse_json(text: str) -> object:
    check_size(len(text))
    depth, line = 0, 1
    for token in re.finditer(r'"[^"\\]*+(?:\\.[^"\\]*+)*"?|[][{}\n]', text):
        line += token[0] == "\n"
        depth += (token[0] in "[{") - (token[0] in "]}")
        check_nesting(depth, line)
    try:
        return json.loads(text, parse_int=float, object_pairs_hook=_without_doubles)
    except json.JSONDecodeError as error:
        raise FormatError(f"This is not valid JSON ({error.msg}).", error.lineno) from None


def _without_doubles(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would keep the last of two "points", and lose a shape without a word."""
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise FormatError(f"The key {quoted(key)} occurs twice in one object.")
        data[key] = value
    return data


def scene_from(data: object) -> Scene:
    """Keys that this version does not know are passed over."""
    if not isinstance(data, dict) or "version" not in data:
        raise FormatError('A scene is a JSON object with "version": 1 and a list of "shapes".')
    version = _number(data["version"], "version")
    if version > VERSION:
        raise too_new("scene", f"{version:g}", VERSION)
    if version != VERSION:
        raise FormatError(f'There is no scene format {version:g}. Use "version": {VERSION}.')
    shapes = data.get("shapes")
    if not isinstance(shapes, list):
        raise FormatError('The scene has no list of "shapes".')
    check_shape_count(len(shapes))
    readers: dict[str, Any] = {
        "view": lambda value: _choice(value, "view", VIEWS),
        "switches": _switches,
        "step": _step,
        "window": _window,
        "motion": lambda value: _pair(value, "motion"),
        "angle": lambda value: _number(value, "angle"),
        "sketch": _sketch,
    }
    extras = {key: read(data[key]) for key, read in readers.items() if data.get(key) is not None}
    return Scene(tuple(_shape(shape, i) for i, shape in enumerate(shapes, 1)), **extras)


def plain(number: float) -> float:
    """4.0 as 4, so that files read the way people write them."""
    return int(number) if number == int(number) else number


def _plain_pair(point: Pair) -> list[float]:
    return list(map(plain, point))


def _shape(data: object, number: int) -> AnyShape:
    data = data if isinstance(data, dict) else {}
    keys = data.keys() & {"points", "center", "radius"}
    try:
        if keys == {"points"} and isinstance(data["points"], list):
            points = data["points"]
            return limited_outline([_pair(p, f"vertex {i}") for i, p in enumerate(points)])
        if keys == {"center", "radius"}:
            center = _pair(data["center"], "the centre")
            return limited_circle(center, _number(data["radius"], "the radius"))
    except (FormatError, ShapeError) as error:
        raise FormatError(f"Shape {number}: {error}") from None
    raise FormatError(f'Shape {number} needs a list of "points", or a "center" and a "radius".')


def _number(value: object, name: str, limit: float = MAX_COORDINATE) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= limit:
        most, shown = f"{limit:g}".replace("+", ""), json.dumps(value)[:40]
        raise FormatError(f"Expected a finite number up to {most} for {name}, not {shown}.")
    return float(value)


def _pair(value: object, name: str, limit: float = MAX_COORDINATE) -> Vector:
    if not isinstance(value, list) or len(value) != 2:
        raise FormatError(f"Expected [x, y] for {name}.")
    return Vector(_number(value[0], name, limit), _number(value[1], name, limit))


def _choice(value: object, name: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise FormatError(f'"{name}" must be one of: {", ".join(choices)}.')
    return str(value)


def _switches(value: object) -> dict[str, bool]:
    if not isinstance(value, dict) or not all(isinstance(on, bool) for on in value.values()):
        raise FormatError('"switches" must be an object whose values are true or false.')
    return value


def _step(value: object) -> Step:
    value = value if isinstance(value, dict) else {"axis": 0}
    axis = _number(value.get("axis"), "the step's axis")
    if axis < 1 or axis % 1:
        raise FormatError('"step" needs an "axis", counted from 1, and a "phase".')
    return Step(int(axis), _choice(value.get("phase"), "phase", PHASES))


def _sketch(value: Any) -> tuple[Vector, ...]:
    if not isinstance(value, list) or len(value) > MAX_CONVEX_VERTICES:
        raise FormatError(f'"sketch" must be a list of at most {MAX_CONVEX_VERTICES:,} points.')
    return tuple(_pair(point, "a vertex of the sketch") for point in value)


def _window(value: object) -> tuple[Vector, Vector]:
    if not isinstance(value, dict):
        raise FormatError('"window" needs a "center" and a "size".')
    room = MAX_COORDINATE**2  # a view can be far wider than the shapes in it
    center, size = (
        _pair(value.get(key), f"the window's {key}", room) for key in ("center", "size")
    )
    if min(size) <= 0:
        raise FormatError("The window's size must be above 0.")
    return center, size

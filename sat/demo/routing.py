"""Addresses, and putting scenes on boards."""

from sat.demo import editing, saving, scenes
from sat.demo.board import Handle
from sat.demo.moving import settled
from sat.demo.state import EMPTY, Handler, Refused, State
from sat.demo.text import dialogs, page
from sat.demo.text import editing as editing_words
from sat.demo.views import view_named
from sat.formats.errors import FormatError
from sat.formats.link import is_link, read_link
from sat.formats.scene import VIEWS, Scene

DEFAULT_VIEW = "explore"


def route(state: State, address: str) -> State:
    """Show what an address names."""
    if state.place in state.boards:
        state = state.with_board(state.board.end_edit())
    state = state._replace(
        address=address,
        gesture=None,
        held=EMPTY,
        wish=None,
        playing=None,
        embedded=False,
        by_key=False,
    )
    if is_link(address):
        return _open_link(state, address)
    name, _, rest = address.removeprefix("#").partition("/")
    if name and name not in page.VIEWS:
        state = _enter(state._replace(address=f"#{DEFAULT_VIEW}"), DEFAULT_VIEW)
        return state.saying(page.NO_SUCH_ADDRESS.format(address=address[:60]))
    return _enter(state, name or DEFAULT_VIEW, rest)


def go(state: State, address: str) -> State:
    """Like following a link, so that Back returns."""
    return route(state, address).asking("new_history_entry")


def _enter(state: State, view: str, rest: str = "") -> State:
    return view_named(view).enter(state._replace(view=view, place=view), rest)


def _open_link(state: State, address: str) -> State:
    """A link gets a board of its own, so the visitor's scene is not touched."""
    state = state._replace(embedded=address.startswith("#embed"))
    try:
        scene = read_link(address)
    except FormatError as error:
        return _enter(state, DEFAULT_VIEW).saying(str(error))
    view = scene.view or DEFAULT_VIEW
    fresh = _enter(state._replace(boards=EMPTY, stored=EMPTY), view).board
    return state._replace(view=view, place="shared").with_board(saving.opened(fresh, scene))


def load(state: State, scene: Scene) -> State:
    """Put a scene on a board, as one edit. A single bare shape replaces the selected one."""
    if not scene.shapes and not scene.view:
        raise Refused(dialogs.NO_SHAPES)
    view = scene.view or (state.view if state.view in VIEWS else DEFAULT_VIEW)
    if view != state.view:
        state = go(state, f"#{view}")
    state, board = state._replace(playing=None, gesture=None), state.board.end_edit()
    if not replaces_one(scene):
        return state.with_board(settled(saving.showing(board, scene)))
    if not board.shapes:
        return editing.insert(state, scene.shapes[0])
    index = board.chosen or 0
    board = board.with_shape(index, scene.shapes[0])._replace(selected=Handle("shape", index))
    return state.with_board(board.fitted())


def replaces_one(scene: Scene) -> bool:
    return len(scene.shapes) == 1 and not scene.view


def _pick_scene(state: State, name: str) -> State:
    state = load(state, Scene(scenes.scene(name), state.view))
    return state.with_part("scene", (name, state.board.shapes))


def _inspect(state: State, _: object) -> State:
    """The player against the selected shape, or else against the nearest."""
    shapes = state.board.shapes
    if len(shapes) < 2:
        raise Refused(editing_words.INSPECT_FIRST)
    nearest = min(shapes[1:], key=lambda shape: (shape.centroid - shapes[0].centroid).length)
    other = shapes[state.board.chosen] if state.board.chosen else nearest
    return load(state._replace(tab="test"), Scene((shapes[0], other), "explore"))


def _keep_shared(state: State, _: object) -> State:
    scene = saving.scene_of(state)
    return load(go(state, f"#{state.view}"), scene)


ACTIONS: dict[str, Handler] = {
    "route": route,
    "scene": _pick_scene,
    "inspect": _inspect,
    "keep_shared": _keep_shared,
}

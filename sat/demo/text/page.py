"""The page around the canvas."""

from sat.theorem import Relation

TITLE = "{view} · Separating Axis Theorem"
VIEWS = {"learn": "Learn", "explore": "Explore", "sandbox": "Sandbox", "code": "Code it"}
LETTERS = ("A", "B")
PLAYER = "Player"
NUMBERED_SHAPE = "Shape {number}"

RELATIONS = {
    Relation.APART: "Apart",
    Relation.TOUCHING: "Touching",
    Relation.OVERLAPPING: "Overlapping",
}
CALL = "[a|A].testWith([b|B]) → {result}"
PUSH_OUT = "Push A out"

EXPLORE_HINT = "Drag [a|A] into [b|B], or press [strong|Next] to step through the test."
MEETING_HINT = "Turn a shape or drag a vertex, or press [strong|Next] to step through the test."
SCENES_MENU = "Scenes"
SCENES = {
    "apart": "Apart",
    "boxes": "Apart, although the bounding boxes overlap",
    "touching": "Touching",
    "overlapping": "Overlapping",
    "inside": "One inside the other",
    "many": "Many sides",
    "circle": "A circle near a corner",
    "concave": "In the hollow of a concave shape",
    "level": "The starting level",
    "empty": "The player alone",
}

OPTIONS = "Options"
SWITCHES = {
    "snap": "Snap to the grid",
    "convex": "Keep shapes convex",
    "y_down": "y points down, as on a screen",
    "motion": "Motion arrow (swept test)",
    "free_axis": "Free axis, with a plot of the gap",
    "difference": "Minkowski difference B − A",
}
SNAP = "Snap"
UNDO, REDO = "Undo", "Redo"
ZOOM_IN, ZOOM_OUT, FIT = "Zoom in", "Zoom out", "Fit"
SHARE, HELP, CLOSE, DISMISS = "Share", "Help", "Close", "Dismiss"
PRESENT, STOP_PRESENTING = "Present", "Stop presenting"
PANELS = "Panels"
TABS = {"test": "The test", "shapes": "Shapes"}
TABS_LABEL = "Side panel"

SHARED = "This scene came in a link. Your own is safe."
BACK_TO_MINE = "Back to mine"
KEEP_SHARED = "Make it mine"
OPEN_IN_FULL = "Open in full"
NO_SUCH_ADDRESS = "There is nothing at {address}, so this is Explore."
UNREADABLE_SAVE = "Your saved scene could not be opened, and has been set aside. {reason}"
STORAGE_FULL = "The browser’s storage is full, so this was not saved. Download it to keep it."
WORKING = "These shapes have a lot of pieces. Working through them…"
CRASH = "Something went wrong ({error}). The last good scene is still here."
CRASH_LINK = "Link to this scene"

SHAPE_AT = "{name}, centred at {point}."
VERTEX_AT = "{name}, vertex {number}, at {point}."
POINT_AT = "{name} at {point}."
AXIS_AT = "The axis, at {degrees} degrees."
HANDLE_NAMES = {"pen": "The pen", "sketch": "A vertex of the drawing", "motion": "The motion"}
POLYGON_TEXT = "{name} is a polygon with {count} vertices: {points}."
CIRCLE_TEXT = "{name} is a circle with centre {center} and radius {radius}."
MORE_SHAPES = "There are {count} more shapes."

"""Editing shapes, and the sandbox."""

from sat.errors import Flaw
from sat.theorem import Relation

FLAWS = {
    Flaw.TOO_FEW_POINTS: "A shape needs at least three vertices.",
    Flaw.NO_AREA: "That would leave the shape with no area.",
    Flaw.CROSSING: "An outline may not cross itself, and this one would at the mark.",
}
WOULD_DENT_HERE = (
    "The vertex stops here: a dent would make the shape concave, and SAT needs convex."
)
WOULD_DENT = (
    "The vertex stops here: a dent would make the shape concave, and SAT needs convex. "
    "To allow dents, see Options."
)
VERTICES_MEET = "Two neighbouring vertices cannot be in the same place."
CIRCLE_HAS_NO_VERTICES = "A circle has no vertices. Drag the dot on its rim to resize it."
SELECT_FIRST = "Select a shape first: click it, or press N."
DRAW_FIRST = "Nothing is drawn yet. Press D, or Draw, and place three vertices or more."
SKETCH_FULL = "A shape has at most {most:,} vertices."
BAD_SIDES = "A regular polygon has a whole number of sides, from 3 to {most:,}."
NO_ROOM = "There is no room for the player there."
NO_ROOM_TO_TURN = "There is no room to turn here."
RESPONSE_OFF = "The player overlapped a shape at this point, so the response is now off."

ADD = "Add"
KINDS = {"box": "Box", "regular": "Regular polygon", "circle": "Circle"}
ADD_KIND = {"box": "Add a box", "regular": "Add a regular polygon", "circle": "Add a circle"}
SIDES = "sides"
DRAW = "Draw"
IMPORT = "Paste or open…"
SHAPES = "Shapes"
NOTHING_SELECTED = "Select a shape to see and type its coordinates."
DUPLICATE, DELETE, INSPECT = "Duplicate", "Delete", "Inspect"
USE_AS = "Use as {name}"
INSPECT_FIRST = "Inspect needs the player and one other shape."
VERTICES = "Vertices of {name}"
VERTICES_TITLE = "Vertices of {name} [plain|· x, y]"
CIRCLE_FIELDS = {"x": "centre x", "y": "centre y", "radius": "radius"}
FIELD = "{part} of vertex {number}"
ADD_VERTEX = "Add a vertex after vertex {number}"
REMOVE_VERTEX = "Remove vertex {number}"
DOUBLE_CLICK = "On the canvas, double-click an edge to add a vertex, or a vertex to remove it."

SANDBOX_HINT = "Drive the [a|player] with the arrows. Click or tap empty canvas to draw."
DRAWING_HINT = "Click to place vertices, or move the pen with the arrows and press [key|Enter]."
MORE_VERTICES_HINT = "Place more vertices, or press [key|Esc] to cancel."
FINISH_HINTS = {
    True: "Press [key|E] to make it a static shape, or [key|B] to make it the player.",
    False: "Place more vertices, or finish with one of the buttons under the canvas.",
}
NEW_B = "The new shape is B. The earlier B is grey: select it to use it again."
NEW_PLAYER = "The first shape is always the player, so the next one has taken over."
DRIVE = {
    "ArrowLeft": ("←", "Move left"),
    "ArrowUp": ("↑", "Move up"),
    "ArrowDown": ("↓", "Move down"),
    "ArrowRight": ("→", "Move right"),
}
TURN = {"r": ("R", "Turn left"), "Shift+r": ("⇧R", "Turn right")}
TOGGLES = {"response": ("C", "Response"), "mtv": ("M", "MTV"), "centroids": ("S", "Centroids")}
ON, OFF = "on", "off"
FINISH = {
    True: {"player": ("B", "Make player"), "static": ("E", "Make static")},
    False: {"player": ("B", "Replace A"), "static": ("E", "Add as a shape")},
}
TAKE_BACK, CANCEL = ("⌫", "Take back"), ("Esc", "Cancel")
DRIVE_GROUP, DRAW_GROUP = "Drive", "Drawing"
STANDING = {
    Relation.APART: "The [a|player] is clear of every shape.",
    Relation.TOUCHING: "The [a|player] touches {names}.",
    Relation.OVERLAPPING: "The [a|player] overlaps {names}.",
}
NO_PLAYER = "Draw or add a shape: the first one is the player."
CROSSING_MARK = "crosses here"

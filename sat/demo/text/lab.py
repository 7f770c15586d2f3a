"""Code it: the exercises, and all that the checker says."""

from typing import NamedTuple


class Wording(NamedTuple):
    statement: str
    returns: str
    starter: str
    hints: tuple[str, ...]
    canvas_hint: str


EXERCISES = {
    "project": Wording(
        "Return the shadow of a polygon on an axis, as [code|(min, max)]. [code|points] is a list"
        " of [code|(x, y)] tuples. [code|axis] is an [code|(x, y)] that always has length 1.",
        "a pair of numbers, (min, max)",
        "def project(points, axis):\n"
        "    # Where does each point fall along the axis?\n"
        "    return (0, 0)\n",
        (
            "A point falls on the axis at its dot product with it: x times the axis’s x, plus y"
            " times the axis’s y.",
            "The shadow runs from the least of those numbers to the greatest. They may all be"
            " negative.",
        ),
        "Drag [a|A] or its corners, or turn the axis by its knob.",
    ),
    "normals": Wording(
        "Return a list with one normal for each edge of a convex polygon: an [code|(x, y)] of"
        " length 1, at a right angle to the edge. It may point in or out, and any order will do.",
        "a list of (x, y) pairs",
        "import math\n\n"
        "def normals(points):\n"
        "    found = []\n"
        "    # Add one normal for each edge.\n"
        "    return found\n",
        (
            "An edge runs from one point to the next, and the last edge runs back to the first.",
            "A quarter turn takes [code|(dx, dy)] to [code|(-dy, dx)].",
            "Divide by [code|math.hypot(dx, dy)] to make the length 1.",
        ),
        "Drag the corners of [a|A] to see its normals turn.",
    ),
    "interval_distance": Wording(
        "[code|a] and [code|b] are shadows, each a [code|(min, max)]. Return the size of the gap"
        " between them, 0 if they just touch, and any negative number if they overlap.",
        "a number",
        "def interval_distance(a, b):\n"
        "    min_a, max_a = a\n"
        "    min_b, max_b = b\n"
        "    # Either one may be on the left.\n"
        "    return 0\n",
        (
            "If a is on the left, the gap is [code|min_b - max_a]. What if b is on the left?",
            "At most one of those two differences is positive, so take the greater.",
        ),
        "Drag [a|A] or [b|B]. Their shadows are the two intervals.",
    ),
    "test_with": Wording(
        "Return [code|True] if two convex polygons overlap or touch, and [code|False] if they are"
        " apart. Each is a list of [code|(x, y)] tuples, which may run either way round.",
        "True or False",
        "def test_with(a, b):\n    # Look for an axis that shows a gap.\n    return True\n",
        (
            "The only axes to try are the normals of both polygons.",
            "Project both polygons on each axis. One gap is proof that they are apart.",
            "Return [code|True] only after every axis. A distance of 0 is not a gap.",
        ),
        "Drag [a|A] into [b|B], or drag their corners.",
    ),
    "mtv": Wording(
        "Return the shortest [code|(x, y)] that moves polygon [code|a] out of polygon [code|b]:"
        " [code|(0, 0)] if they just touch, and [code|None] if they are apart. In a tie, any of"
        " the shortest will do.",
        "None or a pair of numbers, (x, y)",
        "import math\n\n"
        "def mtv(a, b):\n"
        "    if not test_with(a, b):\n"
        "        return None\n"
        "    # On which axis is the way out shortest?\n"
        "    return (0, 0)\n",
        (
            "On each axis [code|a] can leave forwards, by [code|max_b - min_a], or backwards, by"
            " [code|max_a - min_b].",
            "The least of all those is the depth. It is not the length that the shadows share.",
            "Multiply that axis by the depth, and negate it if the way out was backwards.",
        ),
        "Drag [a|A] through [b|B] to see the way out change.",
    ),
}

EXERCISES_LABEL = "Exercises"
SOLVED_MARK, SOLVED = "✓", " (solved)"
CAN_CALL = "You can call {functions}."
OWN_FUNCTION = "your {name}"
NO_SUCH_EXERCISE = "There is no exercise called “{name}”. The exercises are {names}."
NOT_TEXT = "The code to check must be a string."

EDITOR = "Your code for {name}, in Python. To leave, press Escape and then Tab."
EDITOR_LOADING = "Loading the editor…"
EDITOR_KEYS = "[key|Ctrl] [key|Enter] checks. [key|Esc] then [key|Tab] leaves the editor."
PLAIN_EDITOR = "The editor could not be loaded, so this is a plain text box. Checking still works."
NOT_LOADED = "The exercises could not be loaded. Check the connection, and reload the page."

CHECK, RUN, STOP, DOWNLOAD = "Check", "Run on this scene", "Stop", "Download"
START_AGAIN, BRING_BACK, SWAP = "Start again", "Bring my code back", "Swap with another attempt"
HINT, NEXT_HINT = "Show a hint", "Show another hint"
SHOW_SOLUTION, HIDE_SOLUTION, SOLUTION = "Show the solution", "Hide the solution", "A solution"
SHOW_SCENE, OPEN_IN_STEPPER = "Show the scene", "Open in the stepper"
NEXT_EXERCISE = "Next: {name}"
OUTPUT, TRACEBACK, CALL = "Printed", "Where it happened", "The call"

CHECKING, RUNNING = "Checking…", "Running…"
LIVE = "Your code runs again whenever the scene changes. Drag a shape to hunt for a bug."
STALE = "You have changed the code since."
HEADINGS = {"right": "✓ Passed", "wrong": "✗ Not yet", "error": "✗ Error", "halted": "■ Stopped"}
LIVE_HEADINGS = {**HEADINGS, "right": "✓ Right on this scene", "wrong": "✗ Wrong on this scene"}
PASSED = "Right on all {count} cases."
ALL_SOLVED = "That is the whole test, in your own code."
AGREES = "Your answer is right."
TOO_CLOSE = "The shapes touch where round-off decides, so either answer counts."
WRONG = "Your {name} gave {yours}, and the right answer is {right}."
WRONG_WAY = f"{WRONG} On this scene, yours would move b out of a."
WRONG_LENGTH = "Your normal {yours} points the right way, but its length is {length}, not 1."
WRONG_SIGN = "Your {name} gave {yours}, but these shadows overlap, so it should be negative."
WRONG_COUNT = "The polygon has {right} edges, and your list of normals has {yours}."
WRONG_NORMAL = "Your list has {yours}, and lacks the unit normal {right} or its opposite."
THE_CALL = "The call was {call}"
MISTAKE = "Your answers match a classic mistake: "
MISTAKE_IN_FULL = MISTAKE + "{title}."

YOURS, RIGHT = "yours", "correct"
YOURS_IS, RIGHT_IS = "yours: {answer}", "correct: {answer}"
ANSWERS = "The answers for this scene"
RIGHT_ROW, YOURS_ROW = "Correct ", "Yours "
MATCHES, DIFFERS = " ✓ agrees ", " ✗ wrong "
NOT_RUN, NO_ANSWER = "not run on this scene ", "no answer: the code failed "
ANY_NEGATIVE = "{answer}, or any negative number"
MISSING, BOTH = "missing from yours", "yours ✓"
STAYS = "{whose}: no move"
VERDICTS = {True: "True, they meet", False: "False, they are apart"}

NO_FUNCTION = "Your code has no function called {name}. Define it with “def {name}(…):”."
SYNTAX = "Python could not read your code. {error}"
RAISED = "Your code raised {error}"
FRAME = "{file}, line {line}: {text}"
WRONG_TYPE = "Your {name} returned {value}, but it must return {wanted}."
RETURNED_NOTHING = "Your {name} returned None, but it must return {wanted}. Is a return missing?"
NOT_FINITE = "Your {name} returned {value}. An answer cannot be NaN, infinite or that large."
ENDLESS = "Your code ran for too long on one case. Is there a loop that never ends?"
RECURSION = "Your code went too deep in recursion. Does a function call itself without end?"
EXITED = "Your code called exit(). Return the answer instead."
NO_INPUT = "Your code asked for input(), but nobody can type to it here. Use the arguments."
FLOOD = "Your code printed too much output. Is there a print in a loop that never ends?"
OUTPUT_CUT = "… (the rest of the output is left out)"
OUT_OF_MEMORY = "Your code ran out of memory. Is there a list that keeps growing?"
TOO_SLOW = "Your code was right on {done} cases, but too slow to finish in {seconds} seconds."
ENDED = {
    "stuck": ENDLESS,
    "stopped": "You stopped the run. Your code is as you left it.",
    "crashed": "Your code brought Python down, perhaps by deep recursion, by using up its memory"
    " or by changing its modules. The next run starts afresh.",
    "unavailable": "Python could not be started for your code. Check the connection and retry.",
}
LOOSE_DISTANCE = (
    "Your interval_distance is good enough for test_with, but it is not a depth: when one "
    "shadow lies inside the other, it does not give the shorter way out."
)

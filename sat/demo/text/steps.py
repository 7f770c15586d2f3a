"""The stepper, its three panels and the labels on the canvas."""

from sat.theorem import Relation

BUTTONS = {
    "previous_axis": ("« Axis", "Previous axis"),
    "previous_step": ("‹ Back", "Previous step"),
    "next_step": ("Next ›", "Next step"),
    "next_axis": ("Axis »", "Next axis"),
}
PLAY, PAUSE, SPEED = "Play", "Pause", "Speed of autoplay"
PHASES = ("edge", "normal", "project A", "project B", "compare", "verdict")
PHASES_LABEL = "Steps of this axis"
PLACE = "Axis [strong|{axis}] of {count}"
FREE_PLACE = "[strong|Free axis]"

NEED_TWO_PLAIN = "The table of axes needs two shapes."
NEED_TWO = "The test needs two shapes. Add one under [strong|Shapes], or pick a scene."
EDGE = "Take the edge from [own|{start} {start_at}] to [own|{end} {end_at}]: it runs along {edge}."
NORMAL = (
    "A quarter turn of the edge, scaled to length 1, is its normal [strong|n {sign} {normal}], "
    "and that is the axis to try."
)
CIRCLE_EDGE = {
    True: "A circle has no edges, so take the line from the centre of [own|{owner}] to the "
    "nearest vertex, [other|{target}]: it runs along {edge}.",
    False: "Circles have no edges, so take the line from the centre of [own|{owner}] to the "
    "centre of [other|{target}]: it runs along {edge}.",
}
CIRCLE_NORMAL = "That line, scaled to length 1, is the axis to try: [strong|n {sign} {normal}]."
CIRCLE_ANY_NORMAL = "That line has no length, so any axis will do: take [strong|n = {normal}]."
PROJECT = (
    "The dot product with n drops each vertex of [own|{name}] onto the axis, and its shadow runs "
    "from [own|{low}] to [own|{high}]."
)
PROJECT_CIRCLE = (
    "The centre of [own|{name}] drops onto the axis at {middle}, and a radius each way makes its "
    "shadow run from [own|{low}] to [own|{high}]."
)
COMPARE = {
    Relation.APART: "The shadows leave a [gap|gap of {size}], so a line fits between the {things} "
    "and no further axis is needed.",
    Relation.TOUCHING: "The shadows just [strong|touch], at {at}, so this axis leaves no gap.",
    Relation.OVERLAPPING: "The shadows [push|overlap by {size}], so this axis does not separate "
    "the {things}.",
}
THINGS = {False: "shapes", True: "two pieces"}
COMPARE_INSIDE = (
    "One shadow lies inside the other and would have to [push|slide {size}] to get out, so this "
    "axis does not separate the {things}."
)
COMPARE_UNNEEDED = {
    Relation.APART: "The test stopped at axis {exit}, but this has a [gap|gap of {size}] too.",
    Relation.TOUCHING: "The shadows touch here, which changes nothing: axis {exit} had a gap.",
    Relation.OVERLAPPING: "The shadows [push|overlap by {size}] here, which changes nothing: "
    "axis {exit} had a gap.",
}
VERDICT = {
    Relation.APART: "[gap|Apart]: on axis {axis} the shadows leave a [gap|gap of {size}], so a "
    "line fits between the shapes.",
    Relation.TOUCHING: "[strong|Touching]: no axis shows a gap, and on axis {axis} the shadows "
    "just meet, at {at}.",
    Relation.OVERLAPPING: "[push|Overlapping]: no axis shows a gap, and the least overlap, "
    "[push|{size}] on axis {axis}, gives the shortest push out: [push|{mtv}].",
}
VERDICT_PIECES = {
    Relation.APART: "[gap|Apart]: all {pairs} pairs of convex pieces are apart. The pair shown "
    "has a [gap|gap of {size}] on axis {axis}.",
    Relation.TOUCHING: "[strong|Touching]: no two pieces overlap, and these two just meet.",
    Relation.OVERLAPPING: "[push|Overlapping]: these two pieces have no gap on any axis, and the "
    "shortest push out of all the pieces at once is [push|{mtv}].",
}
SEARCHING = "[push|Overlapping]: searching {pairs} pairs of pieces for the shortest push out…"
SWEEP_MISSES = "[a|A] can make the whole move {motion} and [gap|never meet] [b|B]."
SWEEP_STARTS = "The shapes meet before the move {motion} starts, so the first contact is at t = 0."
SWEEP_HITS = (
    "The move {motion} runs from t = 0 to t = 1, and [a|A] first meets [b|B] at "
    "[push|t {sign} {time}], after going {moved}."
)
FREE_AXIS = {
    Relation.APART: "At {degrees}° the shadows leave a [gap|gap of {size}], so this axis separates "
    "the shapes.",
    Relation.TOUCHING: "At {degrees}° the shadows just [strong|touch].",
    Relation.OVERLAPPING: "At {degrees}° the shadows [push|overlap by {size}], so this axis does "
    "not separate the shapes.",
}

AXES = "Axes"
AXES_COUNTED = "Axes · {count} in this list"
RESULTS = {
    Relation.APART: "gap {size}",
    Relation.TOUCHING: "touch",
    Relation.OVERLAPPING: "overlap {size}",
}
NOT_NEEDED = "not needed"
PAIR = "Pair of pieces [strong|{number}] of {count}"
PREVIOUS_PAIR, NEXT_PAIR = "Previous pair of pieces", "Next pair of pieces"

NUMBERS = "Numbers"
NUMBERS_ON = "Numbers [plain|· n {sign} {normal}]"
ENDS = {(True, False): "min", (False, True): "max"}
ROW_NAMES = {"edge": "edge", "line": "line", "turned": "turned", "length": "length", "n": "n"}
DISTANCE = "distance = [start|{start}] − [end|{end}] {sign} [strong|{distance}] {test}"
DISTANCE_TESTS = {Relation.APART: "> 0", Relation.TOUCHING: "", Relation.OVERLAPPING: "< 0"}
MTV = "MTV = {depth} × {way} {sign} [push|{mtv}]"
SOURCE = "The Python that just ran"
RAN_OUT = "# no gap: the loop runs out of edges"

AXIS_LABEL = "axis {number}"
FREE_AXIS_LABEL = "axis at {degrees}°"
SEPARATING_LINE = "separating line"
TOUCHING_LINE = "line of contact"
MTV_LABEL = "MTV {mtv}"
CONTACT = "first contact at t {sign} {time}"
IN_CONTACT = "in contact at t = 0"
NO_CONTACT = "no contact"
MOTION = "motion {motion}"

PLOT_TITLE = "Gap against the axis's angle"
PLOT_KEY = "Dots are the test’s axes"
PLOT_CONCAVE = "Shadows cannot see into a hollow"
PLOT_GAP, PLOT_OVERLAP = "gap", "overlap"
DIFFERENCE_TITLE = "Minkowski difference B − A"
DIFFERENCE = {
    Relation.APART: "The origin is outside: apart",
    Relation.TOUCHING: "The origin is on the boundary: touching",
    Relation.OVERLAPPING: "The origin is inside: overlapping",
}
DIFFERENCE_PIECES = "For the two pieces shown"
ORIGIN = "origin"
WAY_OUT = "way out: {size}"

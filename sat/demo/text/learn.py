"""Around the lessons: the contents, the task, and practice."""

CONTENTS_TITLE = "Learn the Separating Axis Theorem"
CONTENTS_INTRO = (
    "{count} short lessons take you from school algebra to the test that games use to tell "
    "whether two shapes collide. Each ends with something to do on the canvas."
)
CONTENTS_HINT = "This is where the course leads. Drag [a|A] or [b|B]."
BEGIN, CONTINUE = "Start the course", "Continue with lesson {number}"
PROGRESS = "{done} of {count} done"
DONE_MARK = "done"
RESET, UNDO_RESET = "Reset progress", "Undo the reset"
RESET_DONE = "The lessons are marked as not done. Your scenes and code are untouched."
MISTAKES, PRACTICE, CODE = "Classic mistakes", "Practice", "Code it"
ALL_LESSONS = "‹ All lessons"
NO_SUCH_LESSON = "There is no lesson called “{name}”. Here are all of them."

PLACE = "Lesson {number} of {count}"
READ_ON = "Read on"
PREDICT = "Predict"
RIGHT_GUESS, WRONG_GUESS = "[gap|Correct.] ", "[wrong|Not quite.] "
VEILED = "Make your prediction, and the working appears here."
TASK, TASK_DONE = "Your turn", "Done"
HINT, SHOW_ME, START_OVER = "Hint", "Show me", "Start over"
NEXT_LESSON = "Next: {title} ›"
PREVIOUS_LESSON = "‹ Previous"
PAGER = "Lessons"

QUESTION = "Question {seed}"
SEED_NOTE = "Everyone who opens this address gets the same question."
BAD_SEED = "A question’s name is up to 32 letters, digits or hyphens. Here is a new question."
ASKS = {
    "project": "What is the shadow of [a|A] on the axis n = {axis}?",
    "axis": "These shapes are apart. Which edge’s normal shows a gap?",
    "mtv": "What is the MTV that moves [a|A] out of [b|B]?",
}
FIELDS = {"project": ("min", "max"), "mtv": ("x", "y")}
TYPING_NOTE = "Decimals (1.2 or 1,2) and fractions (6/5) both work. Round to two places."
CHECK, SHOW_ANSWER, NEXT_QUESTION = "Check", "Show the answer", "Next question ›"
EMPTY_FIELD = "Fill in {field} first."
FIELD_PROBLEM = "{field}: {problem}"
CORRECT = "[gap|Correct.]"
NOT_YET = "[wrong|Not yet.] Try again, or look at the worked answer."
SWAPPED = "[wrong|Nearly.] The smaller number is the min."
REVERSED = "[wrong|Nearly.] That push would move B out of A."
NO_GAP = "[wrong|Not that one.] On its normal the shadows leave no gap."
WORKED = "Worked answer"
ANSWERS = {
    "project": "Dot each vertex with n, and keep the smallest and the largest: [a|{shadow}].",
    "axis": "On the normal of {edge}, n {sign} {axis}, the shadows are [a|{on_a}] and [b|{on_b}]. "
    "That leaves a [gap|gap of {size}].",
    "mtv": "The least overlap is on the normal of {edge}, n {sign} {axis}, where the shadows are "
    "[a|{on_a}] and [b|{on_b}]. The shorter way out is {size} along {way}, so the MTV is "
    "[push|{mtv}].",
}
DONE_HINT = "[gap|✓ Done.] Play on, or go to the next lesson."

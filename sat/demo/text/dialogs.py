"""Help, sharing and importing."""

HELP_TITLE = "How it works"
HELP = (
    "Two convex shapes are apart exactly when their shadows on some axis leave a [gap|gap]. "
    "For polygons, the only axes worth trying are the normals of their edges.",
    "Drag a shape, a vertex or the round handle that turns it. Drag empty canvas to pan, and "
    "scroll or pinch to zoom.",
)
COURSE = "New to this? Take the course"
EXAMPLE = "A bare example for your own page"
KEYS_TITLE = "Keys, while the canvas has the focus"
KEYS = (
    ("[key|N]", "Select the next shape or handle"),
    ("[key|V]", "Select the next vertex"),
    ("[key|←] [key|↑] [key|↓] [key|→]", "Move the selection, or drive the player"),
    ("[key|R]", "Turn it; with [key|Shift], the other way"),
    ("[key|Shift] + arrows", "Pan"),
    ("[key|+] [key|−] [key|F]", "Zoom in, zoom out, fit"),
    ("[key|.] [key|,]", "Next and previous step; also [key|Page Down] and [key|Page Up]"),
    ("[key|P]", "Push A out"),
    ("[key|G]", "Snap to the grid, on or off"),
    ("[key|D]", "Draw: arrows move the pen, [key|Enter] places a vertex"),
    ("[key|B] [key|E]", "Make the drawing the player (A), or a static shape (B)"),
    ("[key|I] [key|Delete]", "Insert a vertex; delete the selection"),
    ("[key|C] [key|M] [key|S]", "Sandbox: collision response, MTV, centroid lines"),
    ("[key|Esc]", "Cancel the drag, the drawing or the selection"),
    ("[key|Ctrl] + [key|Z]", "Undo; with [key|Shift], redo"),
)

SHARE_TITLE = "Share"
LINK = "Link"
LINK_NOTE = "It holds the scene, the view, the switches and the step. Nothing is uploaded."
PAGE_LINK_NOTE = "It opens this page of the demo."
LOCAL_NOTE = (
    "This address is on your own computer. For other people, publish the folder from “python "
    "serve.py --export site”, and share from there."
)
COPY_LINK = "Copy link"
SAVE = "Save"
SAVES = {"scene": "Scene file", "png": "Picture as PNG", "svg": "Picture as SVG"}
COPY = "Copy"
COPIES = {"markdown": "Axes as Markdown", "csv": "Axes as CSV", "python": "Shapes as Python"}
EMBED = "Embed"
EMBED_NOTE = "The canvas and the stepper alone, for your own page."
COPY_EMBED = "Copy the snippet"
EMBED_TITLE = "Separating Axis Theorem"
COPIED = "Copied."
NOT_COPIED = "The browser did not allow copying. Select the text below and copy it yourself."
COPY_BY_HAND = "Text to copy"

IMPORT_TITLE = "Bring your own shapes"
IMPORT_NOTE = (
    "Paste coordinates from Python, JavaScript, JSON, C#, C++, NumPy or Godot, or WKT, SVG, CSV "
    "or a scene file. You can also drop a file anywhere on the page."
)
IMPORT_FIELD = "Coordinates"
IMPORT_EXAMPLE = "a = [(0, 0), (4, 0), (0, 3)]\nb = [(3, 1), (7, 1), (7, 4), (3, 4)]"
OPEN_FILE = "Open a file"
READ_ONE = "Read as {form}: one shape, which will replace {name}."
READ_MANY = "Read as {form}: {count} shapes, which will replace the scene."
PREVIEW = "Preview of the shapes"
APPLY = "Import"
IMPORTED = "Imported. Undo brings back what was here."
IMPORTED_AND_PUSHED = (
    "Imported. The player overlapped another shape, and was pushed out. To keep its coordinates, "
    "switch Response off and import again."
)
NO_SHAPES = "The scene has no shapes."
UNREADABLE = "{name} could not be read. Is it a folder?"

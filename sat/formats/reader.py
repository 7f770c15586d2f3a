"""Any pasted or opened text to a scene: detect its form, then hand it to that form's reader."""

import re
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import NamedTuple

from sat.formats.decoding import plain_text
from sat.formats.drafts import Draft, shapes_from
from sat.formats.link import is_link, read_link
from sat.formats.scene import Scene, read_scene


class Reading(NamedTuple):
    """`form` is a short name for a preview, such as "SVG"."""

    form: str
    scene: Scene


class Form(NamedTuple):
    """A text that holds `sign` is read by `read_<module>` in `sat.formats.<module>`."""

    name: str
    sign: str
    module: str


XML_TAG = r"\A\s*+<(?:[?!]|[\w:]++(?:\s*+/?>|\s++[-\w:]++\s*+=))"
WKT_START = r"(?i)(?:gon|string|point|triangle) ?[zm]{0,2}\s*+\([(\s]*+[-+.\de]++\s++[-+]?[.\d]"
HEADING = r'[\w "#]*+(?:[(\[]\w++[)\]]"?)?'
HEADER_ROW = rf"(?im)^(?=.*(?:\b|_)x\b)(?=.*(?:\b|_)y\b)(?:{HEADING}[,;\t])+{HEADING}$"

SVG_VALUES = (  # copied out of their elements
    (r'\s*+(?:d=)?"?([Mm] ?[-.\d][-+.,\s\dA-Za-z]*+)"?\s*+', '<path d="{}"/>'),
    (
        r'\s*+(?:points=)?"?((?:[-.\d]++,[-.\d]++ ){2,}[-.\d]++,[-.\d]++)"?\s*+',
        '<polygon points="{}"/>',
    ),
)

FORMS = (
    Form("SVG", XML_TAG, "svg"),
    Form("WKT", WKT_START, "wkt"),
    Form("CSV", HEADER_ROW, "spreadsheet"),
    Form("Godot vector arrays", r"Vector2i?Array\s*+\(", "code"),
    Form("NumPy arrays", r"\barray\(\[|\[ *+[-+.\de]++ ++[-.\d]", "code"),
    Form(
        "C# or C++ lists", r"\bnew(?:[(\[]| Vector2| List<)|\w::\w|\{\s*+[-.\d]|\.\d*+f\b", "code"
    ),
    Form("Python or JavaScript lists", r"[(\[{][^()\[\]{}\d]*+\d|\b[xX] *+[=:]|= *+\[", "code"),
    Form("C# or C++ lists", r"<[-.\d]++, [-.\d]++>", "code"),
    Form("CSV", "", "spreadsheet"),
)
"""The first that fits is used."""


def read_text(data: str | bytes) -> Reading:
    """Raises FormatError, and nothing else, for text that is unclear or beyond a limit."""
    text = re.sub(r"(?m)^```\w*+$", "", plain_text(data))  # as copied from a chat or an issue
    address, _, fragment = text.strip().partition("#")
    if is_link(fragment) and "\n" not in address:
        return Reading("Link", read_link(fragment))
    for value, element in SVG_VALUES:
        if match := re.fullmatch(value, text):
            text = element.format(match[1])
    # Blanking the comments keeps the line numbers.
    bare = re.sub(r"(?m)^[ \t]*+(?:#|//).*", "", text)
    if re.match(r"\s*+\{", bare) and re.search(r'"version"\s*+:', bare):
        return Reading("Scene file", read_scene(bare))
    if not bare.lstrip().startswith("<"):
        bare = re.sub(r"[ \t](?:#|//).*", "", bare)
    form = next(form for form in FORMS if re.search(form.sign, bare))
    # Importing on demand spares the page's start-up the XML and CSV modules.
    module = import_module(f"sat.formats.{form.module}")
    read: Callable[[str], Iterable[Draft]] = getattr(module, f"read_{form.module}")
    return Reading(form.name, Scene(shapes_from(read(text))))

"""Numbers as people type them."""

import math
import re

from sat.formats.decoding import TYPOGRAPHY
from sat.formats.errors import FormatError, quoted

# A quantifier with an extra + never gives back what it took, which keeps matching linear.
# Python before 3.11.5 gets that wrong on a group, so it is used on single characters alone.
NUMBER = r"[-+]?(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
"""1,234 and 1.234 mean different things in different countries. 0,707 does not."""

_DECIMAL = re.compile(NUMBER)


def is_decimal(text: str) -> bool:
    """Is this one number, with a decimal point, a decimal comma or neither?"""
    return bool(_DECIMAL.fullmatch(text.replace(",", ".")))


def decimal_value(text: str) -> float:
    return float(text.replace(",", "."))


def read_number(text: str) -> float:
    """One typed number, such as -1.5, 0,707, 2e-3 or -3/5."""
    parts = [part.strip() for part in text.translate(TYPOGRAPHY).split("/")]
    if parts == [""]:
        raise FormatError("A number is missing.")
    if len(parts) > 2 or not all(map(is_decimal, parts)):
        raise FormatError(f"{quoted(text.strip())} is not a number.")
    for part in parts:
        if "," in part and THOUSANDS.fullmatch(part):
            raise FormatError(two_meanings(part))
    top, bottom = (decimal_value(part) for part in [*parts, "1"][:2])
    if bottom == 0:
        raise FormatError(f"{quoted(text.strip())} divides by zero.")
    if not all(map(math.isfinite, (bottom, top / bottom))):
        raise FormatError(f"{quoted(text.strip())} is too large.")
    return top / bottom + 0.0


def two_meanings(text: str) -> str:
    whole, rest = re.split("[.,]", text)
    return f"{text} is ambiguous. Write {whole}{rest} for thousands, or {text}0 for a decimal."

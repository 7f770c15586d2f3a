"""From a file as it was saved to plain text, with its line numbers intact."""

import codecs
import re

from sat.formats.errors import FormatError
from sat.formats.limits import check_size

MARKS = (  # UTF-32's mark starts with UTF-16's, so it comes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
TYPOGRAPHY = {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2212\ufe63\uff0d"), "-"),
    **dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    # Byte-order marks, invisible spaces and direction marks, and the end-of-file mark of DOS.
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"), ""),
}
NOT_TEXT = "This is not a text file. Save it as CSV, SVG or plain text, or paste the numbers."


def plain_text(data: str | bytes) -> str:
    check_size(len(data))
    text = _decode(data) if isinstance(data, bytes) else data
    if re.search(r"[\x00-\x08\ud800-\udfff]", text):
        raise FormatError(NOT_TEXT)
    if isinstance(data, str):
        check_size(len(text.encode()))
    # Python's csv module on Windows is known for ending lines with two carriage returns.
    return re.sub(r"\r{1,2}\n|[\r\x85\u2028\u2029]", "\n", text).translate(TYPOGRAPHY)


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise FormatError(NOT_TEXT) from None
        return data.decode("cp1252", errors="replace")  # what Excel and old Notepad write

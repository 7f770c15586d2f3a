"""The one error that bad input raises."""


class FormatError(ValueError):
    """The message is one line for the user, and names the cause. It may start with "Line 3: "."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line}: {cause}")


def too_new(thing: str, found: str, known: int) -> FormatError:
    return FormatError(
        f"This {thing} is in format {found}, which is newer than this demo. "
        f"It reads format {known}: get a later release."
    )


def quoted(text: str) -> str:
    """A piece of the input, made fit for a message: short, printable and on one line."""
    short = text if len(text) <= 40 else text[:37] + "..."
    return '"' + "".join(char if char.isprintable() else " " for char in short) + '"'

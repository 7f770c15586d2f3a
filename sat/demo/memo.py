"""Skipping work whose inputs have not changed since the last frame."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def remember_last(function: Callable[P, R]) -> Callable[P, R]:
    """Like a cache of one, but it compares arguments without hashing every vertex in them."""
    last: list[Any] = [None, None]

    @wraps(function)
    def remembering(*args: P.args, **kwargs: P.kwargs) -> R:
        if last[0] != (args, kwargs):
            last[:] = (args, kwargs), function(*args, **kwargs)
        result: R = last[1]
        return result

    return remembering

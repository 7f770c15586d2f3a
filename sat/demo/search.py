"""A search for an MTV that can be spread over frames, so that a hard one never freezes the page."""

import time
from collections.abc import Iterator

from sat.vector import ZERO, Vector


class Search:
    def __init__(self, attempts: Iterator[Vector]) -> None:
        self._attempts = attempts
        self._latest = ZERO

    def within(self, seconds: float) -> Vector | None:
        """The answer, or None if it needs more time. Ask again to carry on."""
        deadline = time.perf_counter() + seconds
        for attempt in self._attempts:
            self._latest = attempt
            if time.perf_counter() > deadline:
                return None
        return self._latest

    def finished(self) -> Vector:
        *_, self._latest = self._latest, *self._attempts
        return self._latest

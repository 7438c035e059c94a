"""How progress, log lines and cancelling reach the core."""

import logging

from .errors import CancelledError

_LOG = logging.getLogger("field_delineation")


class Progress:
    """Sends messages to the `field_delineation` logger. Subclass it to show or stop the work."""

    def show(self, share: float) -> None:
        """Receive the share of the work that is done."""

    def info(self, message: str) -> None:
        _LOG.info(message)

    def warn(self, message: str) -> None:
        _LOG.warning(message)

    def cancelled(self) -> bool:
        return False

    def check(self) -> None:
        if self.cancelled():
            raise CancelledError

    def advance(self, share: float) -> None:
        self.show(share)
        self.check()

    def part(self, start: float, end: float) -> "Progress":
        """Return the progress of a step that takes this stretch of the whole."""
        return _Part(self, start, end)


class _Part(Progress):
    def __init__(self, whole: Progress, start: float, end: float) -> None:
        self.whole, self.start, self.end = whole, start, end

    def show(self, share: float) -> None:
        self.whole.show(self.start + share * (self.end - self.start))

    def info(self, message: str) -> None:
        self.whole.info(message)

    def warn(self, message: str) -> None:
        self.whole.warn(message)

    def cancelled(self) -> bool:
        return self.whole.cancelled()


LOGGED = Progress()

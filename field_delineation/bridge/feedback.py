"""Passes the core's progress to a Processing dialog."""

from qgis.core import QgsProcessingFeedback

from ..core.progress import Progress
from .pool import serve_other_threads


class Feedback(Progress):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self.feedback, self.done, self.stopped = feedback, 0.0, False

    def show(self, share: float) -> None:
        self.done = max(self.done, share)
        self.feedback.setProgress(100 * self.done)

    def info(self, message: str) -> None:
        self.feedback.pushInfo(message)

    def warn(self, message: str) -> None:
        self.feedback.pushWarning(message)

    def cancelled(self) -> bool:
        # A task that was left behind may ask after QGIS has deleted the feedback.
        self.stopped = self.stopped or bool(self.feedback.isCanceled())
        return self.stopped


class NetworkFeedback(Feedback):
    """For work on a `QtExecutor`. The core asks about cancelling whenever it waits."""

    def cancelled(self) -> bool:
        serve_other_threads()
        return super().cancelled()

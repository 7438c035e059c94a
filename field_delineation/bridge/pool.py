"""An executor on Qt's threads, for work that uses QGIS's network stack."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any

from qgis.PyQt.QtCore import QCoreApplication, QEventLoop, QThread, QThreadPool


class QtExecutor(Executor):
    def __init__(self, threads: int) -> None:
        self.pool = QThreadPool()
        self.pool.setMaxThreadCount(threads)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future:
        future: Future = Future()
        self.pool.start(partial(_run, future, partial(fn, *args, **kwargs)))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        # Always waits: a pool that is deleted first would wait too, while holding Python's lock.
        while not self.pool.waitForDone(20):
            serve_other_threads()


def _run(future: Future, task: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(task())
        except BaseException as error:
            future.set_exception(error)


def serve_other_threads() -> None:
    """QGIS puts questions on certificates and passwords to the main thread, which has to answer."""
    if QThread.currentThread() == QCoreApplication.instance().thread():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

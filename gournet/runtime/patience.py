"""A time limit on calls that cannot be interrupted, such as reading from a share that hangs."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread

_unanswered: set[bytes] = set()  # so that a path that hangs costs one thread, however often asked


def within[T](seconds: float, call: Callable[[bytes], T], path: bytes) -> T:
    """Raises TimeoutError, which is an OSError."""
    answer = Future[T]()

    def ask() -> None:
        try:
            result = call(path)
        except Exception as error:
            _unanswered.discard(path)
            answer.set_exception(error)
        else:
            _unanswered.discard(path)
            answer.set_result(result)

    if path not in _unanswered:
        _unanswered.add(path)
        thread = Thread(target=ask, daemon=True)  # a pool's threads would hold up the exit
        thread.start()
        thread.join(seconds)
    if not answer.done():
        raise TimeoutError("it does not answer")
    return answer.result()

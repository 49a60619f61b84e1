"""Errors whose message is written for the user. The command line prints them as one line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class GournetError(Exception):
    """Something went wrong, and the message says what."""


class UsageError(GournetError):
    """A wrong call, setting or input file."""


class BadPhoto(GournetError):
    """The file should be a photo, but cannot be read as one."""


class NotAPhoto(GournetError):
    """The file is something else: a video, a document, an archive."""


class BackboneUnavailable(GournetError):
    """The second opinion's network is not on this machine, and could not be fetched."""


class Outage(GournetError):
    """The database or the broker cannot be used just now. Long-running commands try again."""


@contextmanager
def needs_torch(purpose: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = 'run `pip install ".[train]"` in the source folder'
        raise UsageError(f"{purpose} needs {error.name}: {advice}") from error


def suggestion(typed: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The end of a message about a name that is not known. Empty if nothing is close."""
    close = get_close_matches(typed, list(known), n=1, cutoff=likeness)
    return f"; did you mean {close[0]}?" if close else ""

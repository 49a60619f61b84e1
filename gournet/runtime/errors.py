"""Errors whose message is written for the user. The command line prints them as one line."""

from collections.abc import Iterator
from contextlib import contextmanager


class GournetError(Exception):
    """Something went wrong, and the message says what."""


class UsageError(GournetError):
    """A wrong call, setting or input file."""


class NotFound(UsageError):
    """No such orchard, leaf or audit."""


class LimitReached(GournetError):
    """An upload cannot be taken now, and should be kept. The catalogues have these messages."""


class BackboneUnavailable(GournetError):
    """The second opinion's network is not on this machine, and could not be fetched."""


class ModelFault(GournetError):
    """The model in use is missing or damaged."""


class Outage(GournetError):
    """The database or the broker cannot be used just now. Long-running commands try again."""


@contextmanager
def needs_torch(purpose: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = 'run `pip install ".[train]"` in the source folder'
        raise UsageError(f"{purpose} needs {error.name}: {advice}") from error

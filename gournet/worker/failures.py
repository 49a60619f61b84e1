"""Whose fault an error is. Only a photo's own may fail it."""

from collections.abc import Callable
from enum import Enum, auto

from gournet.domain.reasons import Refusal
from gournet.runtime.errors import ModelFault, Outage


class Culprit(Enum):
    PHOTO = auto()
    MACHINE = auto()
    MODEL = auto()


def culprit(error: Exception, model_works: Callable[[], bool]) -> Culprit:
    """An unforeseen error is the model's if that also fails on a picture known to be good."""
    if isinstance(error, Refusal):
        return Culprit.PHOTO
    if isinstance(error, ModelFault):
        return Culprit.MODEL
    if isinstance(error, OSError | Outage | MemoryError):
        return Culprit.MACHINE
    return Culprit.PHOTO if model_works() else Culprit.MODEL

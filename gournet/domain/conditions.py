"""The words for what a photo shows, and how people spell them."""

import re
from collections.abc import Iterable

HEALTHY = "healthy"
OTHER = "other"  # unhealthy, but not clearly one of the model's classes
UNSURE = "unsure"
NOT_A_LEAF = "not_a_leaf"
UNUSABLE = "unusable"  # a person's label for a photo that shows no leaf clearly
BORDERLINE = "neither clearly healthy nor clearly unhealthy"  # a reason that no retake mends

_SYNONYMS = {"diseased": OTHER, "unhealthy": OTHER, "sooty_mold": "sooty_mould"}
_TITLES = {OTHER: "Other damage", NOT_A_LEAF: "Not a leaf"}


def class_name(text: str) -> str:
    """'Sooty Mold', 'sooty-mould' and 'SOOTY_MOULD' are one class."""
    name = re.sub(r"[\s_-]+", "_", text.strip().casefold())
    return _SYNONYMS.get(name, name)


def match_class(text: str, names: Iterable[str]) -> str | None:
    """Like `class_name`, among known names, so that 'Dieback' is found too."""
    wanted = class_name(text).replace("_", "")
    return next((name for name in names if name.replace("_", "") == wanted), None)


def conditions(classes: Iterable[str]) -> list[str]:
    """What gets a rate: every class but healthy, then `other`."""
    return [*(name for name in classes if name != HEALTHY), OTHER]


def labels(classes: Iterable[str]) -> list[str]:
    return [*classes, OTHER, UNUSABLE]


def title(name: str) -> str:
    return _TITLES.get(name) or name.replace("_", " ").capitalize()

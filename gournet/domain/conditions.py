"""The words for what a leaf shows, and how people spell them."""

import re
from collections.abc import Iterable

from gournet.runtime.spelling import snake_case

HEALTHY = "healthy"
OTHER = "other"  # unhealthy, but not clearly one of the named conditions
UNSURE = "unsure"
NOT_A_LEAF = "not_a_leaf"
UNUSABLE = "unusable"  # what shows no leaf clearly: a person's label, or a sheet to retake
ANY_DAMAGE = "any_damage"  # every condition at once
SEVERAL_LEAVES = "several_leaves"  # in place of a verdict, for a photo of more than one leaf

NO_LEAF = (NOT_A_LEAF, UNUSABLE)
_SYNONYMS = {"diseased": OTHER, "unhealthy": OTHER, "other_damage": OTHER}
_TITLES = {OTHER: "Other damage", NOT_A_LEAF: "Not a leaf"}


def class_name(text: str) -> str:
    """'Sooty Mold', 'sooty-mould' and 'SOOTY_MOULD' are one class."""
    name = re.sub(r"mold$", "mould", snake_case(text))
    return _SYNONYMS.get(name, name)


def level_name(text: str) -> str:
    """A leaf that is labelled `unhealthy` has damage with no name. A level for them means all."""
    is_all = re.fullmatch(r"unhealthy|diseased|sick|damaged?|any", snake_case(text))
    return ANY_DAMAGE if is_all else class_name(text)


def match_class(text: str, names: Iterable[str]) -> str | None:
    """Like `class_name`, among known names, so that 'Dieback' is found too."""
    wanted = class_name(text).replace("_", "")
    return next((name for name in names if class_name(name).replace("_", "") == wanted), None)


def conditions(classes: Iterable[str]) -> list[str]:
    """What gets a rate: every class but healthy, then `other`."""
    return [*(name for name in dict.fromkeys(classes) if name not in (HEALTHY, OTHER)), OTHER]


def title(name: str) -> str:
    return _TITLES.get(name) or name.replace("_", " ").capitalize()

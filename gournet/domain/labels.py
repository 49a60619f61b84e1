"""A label is a set of conditions, written in one way: sorted, and joined by `+`.

A leaf's outcome is its label or, if it has none, the model's verdict.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from gournet.domain.conditions import (
    ANY_DAMAGE,
    HEALTHY,
    NO_LEAF,
    NOT_A_LEAF,
    OTHER,
    SEVERAL_LEAVES,
    UNSURE,
    UNUSABLE,
    class_name,
    conditions,
    match_class,
)
from gournet.runtime.errors import UsageError
from gournet.runtime.spelling import closest

_LONGEST_NAME = 40
_NOT_CONDITIONS = frozenset((HEALTHY, UNSURE, *NO_LEAF))
# What people type in a label column that names no damage. As a condition, it would count as some.
_REMARKS = re.compile(
    r"yes|no|none|nil|null|nan|ok|okay|good|fine|normal|clean|bad|sick|damaged?|true|false|right"
    r"|correct|skip|unknown|unclear|maybe|dark|(no|not|don.?t)_.*"
    r"|san[oa]|saludable|saud[aá]vel|sadi[oa]|সুস্থ|स्वस्थ"
    rf"|{UNSURE}|{ANY_DAMAGE}|{SEVERAL_LEAVES}"
    r"|(.*_)?(photos?|pictures?|images?|files?|dup(licate)?s?|copy|retake|redo|again|later|ask"
    r"|delete|ignore|exclude|focus|blurr?(y|ed)|check|todo|tbd|same|sure|wrong)(_.*)?"
)


@lru_cache(maxsize=4096)
def conditions_in(outcome: str) -> frozenset[str]:
    return frozenset(outcome.split("+")) - _NOT_CONDITIONS


def shows(outcome: str, condition: str) -> bool:
    found = conditions_in(outcome)
    return bool(found) if condition == ANY_DAMAGE else condition in found


def confirmed(outcome: str) -> str | None:
    """The label that agrees with what was shown. Nobody can agree with `unsure`."""
    return {UNSURE: None, NOT_A_LEAF: UNUSABLE}.get(outcome, outcome)


def as_class(label: str, classes: Collection[str], leaning: str) -> str:
    """What a label teaches a model that has these classes, and gives one of them to a leaf."""
    if label in (HEALTHY, UNUSABLE):
        return NOT_A_LEAF if label == UNUSABLE else label
    named = conditions_in(label).intersection(classes)
    return leaning if leaning in named else min(named, default=OTHER)


def choices(classes: Iterable[str], own: Iterable[str]) -> list[str]:
    """What a reviewer is offered. The user's own come last, so that the keys never move."""
    return list(dict.fromkeys([*classes, OTHER, UNUSABLE, *own]))


def read_label(text: str, known: Collection[str]) -> str:
    """'Gall Midge + anthracnose' gives `anthracnose+gall_midge`.

    A name that is not `known` is a new condition of the user's own, unless it looks like a slip.
    """
    parts = [part for part in re.split(r"[+,;&]|\s+and\s+", text, flags=re.I) if part.strip()]
    whole = match_class(text, known)  # a class may have "and" in its name
    names = {whole} if whole else {_read_name(part, known) for part in parts}
    if not names:
        raise UsageError(f"{text!r} is not a label")
    if len(names) > 1 and (alone := names & {HEALTHY, UNUSABLE}):
        raise UsageError(f"{text!r} is not a label: {min(alone)} cannot go with anything else")
    return "+".join(sorted(names))


def condition_name(text: str) -> str:
    """The name of a condition of the user's own."""
    name = class_name(text)
    # Marks too, since Bengali and Hindi write their vowels with them.
    spelt = all(unicodedata.category(c)[0] in "LMN" or c in "_'" for c in name)
    is_word = spelt and name[:1].isalpha() and 3 <= len(name) <= _LONGEST_NAME
    if not is_word or name in _NOT_CONDITIONS or _REMARKS.fullmatch(name):
        raise ValueError(f"{text.strip()!r} is not the name of a condition")
    return name


def _read_name(text: str, known: Collection[str]) -> str:
    names = [HEALTHY, *conditions(known), UNUSABLE]
    if found := match_class(text, [*names, NOT_A_LEAF]):
        return UNUSABLE if found == NOT_A_LEAF else found
    try:
        name = condition_name(text)
    except ValueError:
        raise UsageError(f"{text.strip()!r} is not a label; use {', '.join(names)}") from None
    if meant := _likely_meant(name, names):
        raise UsageError(
            f"{text.strip()!r} is not a label; did you mean {meant}? If it is a condition of its "
            "own, add it to the setting `conditions`"
        )
    return name


def _likely_meant(name: str, names: list[str]) -> str | None:
    """A misspelling, or a known name with words more or fewer: `mildew`, `mild anthracnose`."""
    words = set(name.split("_"))
    parts = {other: set(other.split("_")) for other in names}
    overlapping = (other for other in names if words <= parts[other] or parts[other] <= words)
    abbreviated = (other for other in names if other.startswith(name))
    return closest(name, names, 0.75) or next(overlapping, None) or next(abbreviated, None)

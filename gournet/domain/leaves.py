"""Leaves, the unit of every figure, and how many are counted."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from gournet.domain.conditions import ANY_DAMAGE, HEALTHY, NO_LEAF, OTHER, UNSURE
from gournet.domain.labels import conditions_in, shows
from gournet.domain.layouts import Layout


class Sight(NamedTuple):
    """What the second opinion saw in a leaf. It is stored, and serves any head on that backbone."""

    features: bytes
    marks: list[list[float]]  # where the damage seems to lie: x and y, as fractions of its picture


class SheetKey(NamedTuple):
    """A photo of several leaves, which stands for a tree that has no number."""

    path: str
    taken: datetime | None  # by the camera's clock
    photo_id: int

    def order(self) -> tuple[str, datetime, str]:
        folder, _, name = self.path.rpartition("/")
        return folder, self.taken or datetime.min, re.sub(r"\d+", lambda n: n[0].zfill(20), name)


class LeafGroup(NamedTuple):
    """Leaves that are alike in all that the figures depend on."""

    leaves: int
    outcome: str
    day: date
    model: str
    classes: frozenset[str]  # what that model looks for
    labelled: bool = False
    leaning: str | None = None  # the likeliest disease, for unsure leaves and unnamed damage
    reason: str | None = None  # why there is no diagnosis
    # For unsure leaves whose picture was good enough: their chances, added up.
    damage_chances: float | None = None
    leaning_chances: float = 0
    survey_folder: str = ""
    spot_check: bool = False
    block: str = ""
    tree: str = ""
    sheet: SheetKey | None = None  # only if there is no `tree`
    undated: bool = False  # so `day` is a guess
    file_day: date | None = None  # for undated photos
    audit_id: int | None = None  # of the audit that speaks for them
    stratum: str | None = None  # their verdict when it was drawn
    answered: bool = False  # in that audit
    photos: int = 0  # those whose first leaf is among these
    bad_clocks: int = 0  # of those photos
    awaiting_second_opinion: int = 0
    layout: Layout | None = None  # of their photos

    def looked_for(self, condition: str) -> bool:
        return self.labelled or condition in self.classes or condition in (OTHER, ANY_DAMAGE)


class Tally:
    """Counts for any set of leaves."""

    def __init__(self, groups: Iterable[LeafGroup]) -> None:
        self.groups = list(groups)
        self.outcomes, self.checked = Counter[str](), Counter[str]()
        self._leanings = Counter[tuple[str, str]]()
        self._chances, weighed = defaultdict[str, float](float), 0
        for group in self.groups:
            self.outcomes[group.outcome] += group.leaves
            if group.labelled:
                self.checked[group.outcome] += group.leaves
            if group.leaning:
                self._leanings[group.outcome, group.leaning] += group.leaves
            if group.leaning and group.damage_chances is not None:
                weighed += group.leaves
                self._chances[ANY_DAMAGE] += group.damage_chances
                self._chances[group.leaning] += group.leaning_chances
                self._chances[OTHER] += max(0, group.damage_chances - group.leaning_chances)
        self.leaves = self.outcomes.total()
        self.unsure = self.outcomes[UNSURE]
        self.no_leaf = sum(self.outcomes[outcome] for outcome in NO_LEAF)
        self.size = self.leaves - self.no_leaf  # the real leaves
        self.decided = self.size - self.unsure
        self.judged = self.decided + weighed  # those that a rate is the share of
        self.unhealthy = self.decided - self.outcomes[HEALTHY]
        self.unchecked = self.leaves - self.checked.total()

    @cached_property
    def photos(self) -> int:
        return sum(group.photos for group in self.groups)

    def photos_of(self, layout: Layout) -> int:
        return sum(group.photos for group in self.groups if group.layout is layout)

    @cached_property
    def foliage(self) -> int:
        """Photos of leaves on the tree, each of which counts as one leaf."""
        on_tree = (group for group in self.groups if group.layout is Layout.FOLIAGE)
        return sum(group.leaves for group in on_tree if group.outcome not in NO_LEAF)

    @cached_property
    def conditions(self) -> Counter[str]:
        """A leaf with two conditions counts for both."""
        found = Counter[str]()
        for outcome, count in self.outcomes.items():
            for condition in conditions_in(outcome):
                found[condition] += count
        return found

    def having(self, condition: str) -> int:
        return self.unhealthy if condition == ANY_DAMAGE else self.conditions[condition]

    def checked_having(self, condition: str) -> int:
        return sum(count for outcome, count in self.checked.items() if shows(outcome, condition))

    def chances(self, condition: str) -> float:
        """How many of the unsure leaves are expected to have it."""
        return self._chances.get(condition, 0)

    def expected(self, condition: str) -> float:
        return self.having(condition) + self.chances(condition)

    def leaning_to(self, condition: str) -> int:
        """Unsure leaves."""
        is_any = condition in (ANY_DAMAGE, OTHER)
        return self.unsure if is_any else self._leanings[UNSURE, condition]

    def unnamed_like(self, condition: str) -> int:
        """Damaged leaves that the model would give this name, if it had to give one."""
        return self._leanings[OTHER, condition]

    def unchecked_with(self, verdict: str) -> int:
        return self.outcomes[verdict] - self.checked[verdict]

    @property
    def to_check(self) -> int:
        """Leaves that the model called damaged or unsure, and that no person has seen."""
        return self.unchecked - sum(map(self.unchecked_with, (HEALTHY, *NO_LEAF)))

    def unassessed(self, condition: str, *, damaged_only: bool = False) -> int:
        """Leaves on which neither the model nor a person has looked for the condition."""
        passed_over = (*NO_LEAF, HEALTHY) if damaged_only else NO_LEAF
        return sum(
            group.leaves
            for group in self.groups
            if not group.looked_for(condition) and group.outcome not in passed_over
        )

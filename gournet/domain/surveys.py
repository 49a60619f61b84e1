"""Group an orchard's leaves into surveys, put them in order, and tell full ones from strays."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from gournet.domain.conditions import UNUSABLE
from gournet.domain.folders import place, survey_folder_name
from gournet.domain.intervals import Sample, Tree
from gournet.domain.layouts import Layout
from gournet.domain.leaves import LeafGroup, SheetKey, Tally
from gournet.domain.policy import Period
from gournet.domain.strata import Coverage, coverage
from gournet.domain.survey_names import are_numbered, last_day_named, numbering
from gournet.domain.visits import Span, spans
from gournet.runtime.errors import NotFound
from gournet.runtime.spelling import loose_name

MIN_LEAVES = 20  # for a status, unless the damage is plain


@dataclass(frozen=True)
class Extent:
    """Which of an orchard's photos a survey holds: a folder's, or else those of some days."""

    folder: str
    first_day: date | None = None
    last_day: date | None = None

    def holds(self, folder: str, day: date) -> bool:
        is_in_days = (self.first_day or day) <= day <= (self.last_day or day)
        return folder == self.folder and is_in_days


@dataclass(frozen=True, eq=False)
class Survey:
    name: str
    extent: Extent
    groups: list[LeafGroup]

    @cached_property
    def total(self) -> Tally:
        return Tally(self.groups)

    @cached_property
    def coverage(self) -> Coverage:
        return coverage(self.groups)

    @cached_property
    def trees(self) -> dict[tuple[str, str], Tally]:
        """The numbered ones, by block and tree."""
        by_tree = defaultdict(list)
        for group in self.groups:
            if group.tree:
                by_tree[group.block, group.tree].append(group)
        return {key: Tally(groups) for key, groups in by_tree.items()}

    @cached_property
    def sheets(self) -> dict[SheetKey, Tally]:
        """Those of no numbered tree, in the order that they were taken."""
        by_sheet = defaultdict(list)
        for group in self.groups:
            if group.sheet:
                by_sheet[group.sheet].append(group)
        return {key: Tally(by_sheet[key]) for key in sorted(by_sheet, key=SheetKey.order)}

    @cached_property
    def loose(self) -> Tally:
        return Tally(group for group in self.groups if not group.tree and not group.sheet)

    @cached_property
    def known_trees(self) -> int:
        """A sheet with no number counts as one."""
        return sum(tree.size > 0 for tree in (*self.trees.values(), *self.sheets.values()))

    @property
    def models(self) -> list[str]:
        return sorted({group.model for group in self.groups})

    @property
    def trees_with_a_sheet(self) -> set[tuple[str, str]]:
        """They need no retake."""
        return {key for key, tree in self.trees.items() if tree.photos_of(Layout.SHEET)}

    @property
    def sheets_to_retake(self) -> int:
        done = self.trees_with_a_sheet
        refused = (g for g in self.groups if g.outcome == UNUSABLE and not g.labelled)
        return sum(group.photos for group in refused if (group.block, group.tree) not in done)

    @property
    def doubled_trees(self) -> list[tuple[str, str]]:
        """Those with several sheets, where most have one. It may be one sheet, shot twice."""
        sheets = {key: tree.photos_of(Layout.SHEET) for key, tree in self.trees.items()}
        several = [key for key, count in sheets.items() if count > 1]
        return several if len(several) < list(sheets.values()).count(1) else []

    def sample(self, count: Callable[[Tally], Tree]) -> Sample:
        trees, sheets = ([*map(count, part.values())] for part in (self.trees, self.sheets))
        return Sample(trees, sheets, count(self.loose))

    @cached_property
    def blocks(self) -> dict[str, Tally]:
        by_block = defaultdict(list)
        for group in self.groups:
            by_block[group.block].append(group)
        return {key: Tally(groups) for key, groups in by_block.items()}

    @cached_property
    def first_day(self) -> date:
        return min(group.day for group in self.groups)

    @cached_property
    def last_day(self) -> date:
        return max(group.day for group in self.groups)

    @cached_property
    def undated(self) -> bool:
        return all(group.undated for group in self.groups)

    @cached_property
    def day(self) -> date:
        """Stands for the survey. A median, so that one wrong date cannot make it look fresh."""
        if not self.undated:
            return _median((g.day, g.leaves) for g in self.groups if not g.undated)
        arrived = _median((g.day, g.leaves) for g in self.groups)
        if not self.extent.folder:
            return arrived
        # Each is a day by which the photos had been taken, so the earliest is the closest.
        written = _median((g.file_day or g.day, g.leaves) for g in self.groups)
        return min(written, last_day_named(self.extent.folder, arrived))

    def touches(self, first_day: date | None, last_day: date | None) -> bool:
        return (first_day or date.min) <= self.last_day and self.first_day <= (last_day or date.max)


def group_surveys(
    groups: Iterable[LeafGroup], period: Period, published: Sequence[Span] = ()
) -> list[Survey]:
    """Oldest first. Spot checks belong to none."""
    by_folder, by_day = defaultdict(list), defaultdict[date, list[LeafGroup]](list)
    for group in groups:
        if group.spot_check:
            continue
        if group.survey_folder:
            by_folder[group.survey_folder].append(group)
        else:
            by_day[group.day].append(group)
    surveys = [Survey(name, Extent(name), members) for name, members in by_folder.items()]
    for span in spans(by_day, period, published, by_folder.keys()):
        members = [group for day in filter(span.holds, by_day) for group in by_day[day]]
        surveys.append(Survey(span.name, Extent("", span.first_day, span.last_day), members))
    return sorted(surveys, key=lambda s: (s.day, s.last_day, numbering(s.name)))


def find_survey(surveys: Sequence[Survey], name: str) -> Survey:
    """By its name, or its folder's."""
    spellings = (
        name,
        survey_folder_name(name),
        place(name.encode(errors="replace"), 0).survey_folder,
    )
    for spelling in spellings:
        for survey in surveys:
            if loose_name(survey.name) == loose_name(spelling):
                return survey
    known = ", ".join(dict.fromkeys(survey.name for survey in reversed(surveys[-10:]))) or "none"
    raise NotFound(f"no survey named {name!r}; the newest are: {known}")


def is_order_known(before: Survey, after: Survey) -> bool:
    numbered = are_numbered(before.name, after.name)
    return before.day != after.day or not (before.undated or after.undated) or numbered


def full_surveys(surveys: Sequence[Survey], overdue_days: int) -> list[Survey]:
    """Without the strays: those much smaller than a recent survey, and scraps at any time."""
    largest = max((survey.total.judged for survey in surveys), default=0)
    full: list[Survey] = []
    for survey in surveys:
        size = survey.total.judged
        is_scrap = (size < MIN_LEAVES or survey.total.photos == 1) and size < largest / 2
        is_recent = full and (survey.day - full[-1].day).days <= overdue_days
        before = full[-1].total.judged if is_recent else 0
        if not is_scrap and size >= min(100, before / 2, max(30, before / 4)):
            full.append(survey)
    return full


def _median(days_and_leaves: Iterable[tuple[date, int]]) -> date:
    in_order = sorted(days_and_leaves)
    to_go = sum(leaves for _, leaves in in_order) / 2
    for day, leaves in in_order:
        if (to_go := to_go - leaves) < 0:
            return day
    return in_order[-1][0]

"""Group an orchard's photos into surveys, and choose the one that a report speaks of."""

import calendar
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache

from gournet.db.photos import Cell, Filter
from gournet.domain.conditions import NOT_A_LEAF, UNSURE, UNUSABLE
from gournet.domain.policy import Period

NO_LEAF = (NOT_A_LEAF, UNUSABLE)


@dataclass
class Tally:
    """Counts for any group of photos."""

    outcomes: Counter[str]
    checked: Counter[str]  # those of the outcomes that are a person's
    leanings: Counter[str]  # the unsure photos, by likeliest disease

    @property
    def photos(self) -> int:
        return self.outcomes.total()

    @property
    def unsure(self) -> int:
        return self.outcomes[UNSURE]

    @property
    def no_leaf(self) -> int:
        return self.outcomes[NOT_A_LEAF] + self.outcomes[UNUSABLE]

    @cached_property
    def leaves(self) -> int:
        """Decided ones."""
        return self.photos - self.unsure - self.no_leaf


def tally(cells: Iterable[Cell]) -> Tally:
    outcomes, checked, leanings = Counter[str](), Counter[str](), Counter[str]()
    for cell in cells:
        outcomes[cell.outcome] += cell.photos
        if cell.labelled:
            checked[cell.outcome] += cell.photos
        if cell.leaning:
            leanings[cell.leaning] += cell.photos
    return Tally(outcomes, checked, leanings)


@dataclass(frozen=True)
class Survey:
    name: str
    which: Filter
    cells: list[Cell]

    @cached_property
    def total(self) -> Tally:
        return tally(self.cells)

    @cached_property
    def trees(self) -> dict[tuple[str, str], Tally]:
        """By block and tree. Photos in no tree folder are under the empty name."""
        groups = defaultdict(list)
        for cell in self.cells:
            groups[cell.block, cell.tree].append(cell)
        return {key: tally(cells) for key, cells in groups.items()}

    @cached_property
    def trees_known(self) -> bool:
        return sum(cell.photos for cell in self.cells if cell.tree) >= 0.9 * self.total.photos

    @property
    def size(self) -> int:
        return self.total.photos - self.total.no_leaf

    @cached_property
    def first_day(self) -> date:
        return min(cell.day for cell in self.cells)

    @cached_property
    def last_day(self) -> date:
        return max(cell.day for cell in self.cells)

    @cached_property
    def middle_day(self) -> date:
        """Stands for the survey, so that one photo with a wrong date cannot make it look fresh."""
        dated = [cell for cell in self.cells if cell.dated_by_arrival < cell.photos] or self.cells
        to_go = sum(cell.photos for cell in dated) / 2
        for cell in sorted(dated, key=lambda cell: cell.day):
            if (to_go := to_go - cell.photos) < 0:
                break
        return cell.day


@lru_cache(maxsize=4096)
def calendar_survey(day: date, period: Period) -> tuple[str, date, date]:
    """Its name, first day and last day."""
    if period == "day":
        return day.isoformat(), day, day
    if period == "month":
        last = calendar.monthrange(day.year, day.month)[1]
        return f"{day:%Y-%m}", day.replace(day=1), day.replace(day=last)
    monday = day - timedelta(days=day.weekday())
    return f"{day:%G-W%V}", monday, monday + timedelta(days=6)


def survey_name(survey_folder: str, day: date, period: Period) -> str:
    return survey_folder or calendar_survey(day, period)[0]


def group_surveys(orchard_id: int, cells: Iterable[Cell], period: Period) -> list[Survey]:
    """Oldest first. Spot checks belong to none."""
    groups = defaultdict(list)
    for cell in cells:
        if not cell.spot_check:
            bounds = (
                (cell.survey_folder, None, None)
                if cell.survey_folder
                else calendar_survey(cell.day, period)
            )
            groups[bounds].append(cell)
    surveys = [
        Survey(
            name, Filter(orchard_id, first, last, "" if first else name, spot_check=False), members
        )
        for (name, first, last), members in groups.items()
    ]
    return sorted(
        surveys,
        key=lambda survey: (survey.middle_day, survey.last_day, len(survey.name), survey.name),
    )


def full_surveys(surveys: Sequence[Survey]) -> list[Survey]:
    """Without the strays: those much smaller than the full survey before them."""
    full: list[Survey] = []
    for survey in surveys:
        before = full[-1].size if full else 0
        if survey.size >= min(100, before / 2, max(30, before / 4)):
            full.append(survey)
    return full

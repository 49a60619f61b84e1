"""All that one orchard's report shows. The templates only lay this out."""

from dataclasses import dataclass
from datetime import date

from gournet.domain.crop import Advice
from gournet.domain.statuses import Finding, Status
from gournet.reports.charts import FindingsChart, Plot, Trend
from gournet.reports.sheet_view import SheetView


@dataclass(frozen=True)
class AuditNote:
    answers: int
    is_thin: bool
    seeds: list[int]
    accuracy: float | None  # the model's
    accuracy_answers: int
    unchecked_outside: int  # leaves that count by their verdict


@dataclass(frozen=True)
class Stray:
    name: str
    leaves: int
    unhealthy: int


@dataclass(frozen=True)
class Example:
    image: str  # a data address
    file_name: str
    number: int | None  # on its sheet
    checked: bool
    has_rings: bool


@dataclass(frozen=True)
class Illustrated:
    finding: Finding
    advice: Advice | None
    examples: list[Example]


@dataclass(frozen=True)
class Level:
    condition: str
    share: float
    is_own: bool
    is_published: bool


@dataclass(frozen=True)
class PlaceRow:
    name: str
    commonest: str | None  # condition
    unhealthy: int
    decided: int
    share: float | None
    unsure: int


@dataclass(frozen=True)
class SurveyView:
    name: str
    first_day: date
    last_day: date
    undated: bool
    day: date  # for an undated one, the last on which it can have been taken
    age: int
    overdue: bool
    leaves: int
    decided: int
    checked: int
    fully_checked: bool
    origins: list[str]  # of its leaves, if any are known
    sheets: int  # of no numbered tree
    loose: int  # single leaves of no numbered tree
    foliage: int  # photos of leaves on the tree
    unsplit: int  # photos of several leaves that count as one
    to_retake: int  # sheets that do not count
    doubled: list[str]  # trees
    spread_is_measured: bool  # between trees
    status: Status
    rises: list[str]
    previous: str | None
    strays: list[Stray]
    rivals: list[str]  # surveys that may be later
    audit: AuditNote | None
    not_assessed: list[str]
    partly_assessed: list[str]
    chart: FindingsChart
    to_review: list[tuple[int, list[str]]]  # how many leaves, for which conditions
    illustrated: list[Illustrated]
    has_rings: bool  # some example has
    cautions: list[str]
    trends: list[Trend]
    block_rows: list[PlaceRow]
    tree_rows: list[PlaceRow]
    sickest: list[tuple[SheetView, str]]  # each with its picture
    plot: Plot | None
    levels: list[Level]
    look_alikes: list[tuple[str, str]]


@dataclass(frozen=True)
class CountRow:
    name: str
    counts: list[int]


@dataclass(frozen=True)
class Retake:
    path: str
    reason: str


@dataclass(frozen=True)
class PhotosView:
    """The bookkeeping."""

    headings: list[str]
    rows: list[CountRow]
    photos: list[int]
    has_two_conditions: bool  # some leaf does, so the rows add up to more than the leaves
    new_days: tuple[date, date] | None
    not_counted: list[str]
    waiting: int
    undated: int
    bad_clocks: int
    dated_by_people: int
    merged_copies: int
    counted_only_here: int
    counted_elsewhere: int
    labels_to_place: int
    spot_checks: list[tuple[str, list[tuple[str, int]]]]
    retakes: list[Retake]
    has_more_retakes: bool


@dataclass(frozen=True)
class OrchardView:
    name: str
    day: date
    notice: str | None
    headline: str
    survey: SurveyView | None
    photos: PhotosView
    source_is_offline: bool
    unreadable: list[tuple[str, str]]  # this orchard's own folders, each with the cause
    awaiting_second_opinion: int
    second_opinion_failed: bool
    models: list[str]
    mixes_models: bool
    model_notes: list[str]  # after changes of model
    timezone: str
    earlier_days: list[date]

"""All that one orchard's report shows. The templates only lay this out."""

from dataclasses import dataclass
from datetime import date

from gournet.domain.crop import Advice
from gournet.domain.events import Event, Stage
from gournet.domain.levels import Level
from gournet.domain.next_steps import Kind
from gournet.domain.statuses import Finding, Status
from gournet.reports.charts import FindingsChart, Trend
from gournet.reports.examples import Example
from gournet.reports.maps import Map, Spot
from gournet.reports.sheet_view import SheetView


@dataclass(frozen=True)
class Lead:
    """A grower's first screen, and what must not be missed just below it."""

    status: Status | None
    damage_status: Status | None
    headline: str
    against_level: list[str]
    diagnosis: list[str]
    picture: Example | None
    step_kind: Kind
    step: str
    first_steps: list[str]
    note: str
    cautions: list[str]
    moved: list[str]  # since the survey before
    has_risen: bool
    newer: list[str]


@dataclass(frozen=True)
class AuditNote:
    answers: int
    is_thin: bool
    seeds: list[int]
    accuracy: float | None  # the model's
    accuracy_answers: int
    unchecked_outside: int  # leaves that count by their verdict


@dataclass(frozen=True)
class Illustrated:
    finding: Finding
    advice: Advice | None
    examples: list[Example]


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
    trees: int
    by_chances: int  # unsure leaves
    unjudged: int  # the other unsure ones
    checked: int
    fully_checked: bool
    sheets: int  # of no numbered tree
    loose: int  # single leaves of no numbered tree
    foliage: int  # photos of leaves on the tree
    unsplit: int  # photos of several leaves that count as one
    to_retake: int  # sheets that do not count
    spread_is_measured: bool  # between trees
    rivals: list[str]  # surveys that may be later
    older_strays: list[str]
    audit: AuditNote | None
    not_assessed: list[str]
    partly_assessed: list[str]
    chart: FindingsChart | None
    illustrated: list[Illustrated]
    has_rings: bool  # some example has
    stage: Stage | None
    levels: dict[str, Level]


@dataclass(frozen=True)
class FollowUpView:
    heading: str
    before: date
    after: date
    differences: list[str]


@dataclass(frozen=True)
class HistoryView:
    trends: list[Trend]
    events: list[Event]
    follow_up: FollowUpView | None


@dataclass(frozen=True)
class PlaceRow:
    name: str
    commonest: str | None  # condition
    damaged: int
    judged: int
    share: float | None
    unsure: int


@dataclass(frozen=True)
class PlacesView:
    blocks: list[PlaceRow]
    trees: list[PlaceRow]
    has_more_trees: bool
    doubled: list[str]  # trees with several sheets
    sickest: list[tuple[SheetView, str]]  # each with its picture
    map: Map[Spot] | None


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
    not_counted: list[tuple[str, int]]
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
    orchard_id: int
    name: str
    day: date
    notice: str | None
    lead: Lead
    message: str
    survey: SurveyView | None
    history: HistoryView
    places: PlacesView | None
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

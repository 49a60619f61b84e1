"""All orchards on one page, ranked by their next steps."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from gournet.db import orchards, reports, settings, sources
from gournet.db.database import Connection
from gournet.domain.conditions import ANY_DAMAGE, OTHER
from gournet.domain.differences import Direction
from gournet.domain.next_steps import Step, next_step, urgency
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy
from gournet.domain.problems import Problem
from gournet.domain.rates import Basis
from gournet.domain.regions import Pooled, pool
from gournet.domain.standing import Summary
from gournet.domain.statuses import Status
from gournet.reports.charts import Sparkline, sparkline
from gournet.reports.headline import headline, share_of
from gournet.reports.maps import Map, Position, map_of
from gournet.reports.problems import find_problems
from gournet.reports.step_words import step_words
from gournet.reports.wording import conditions_listed, counted, named, short_date
from gournet.runtime.home import Home
from gournet.runtime.spelling import loose_name

_CHECKS = {Basis.AUDIT: "audited", Basis.LABELS: "all checked"}
_UNREAD = Summary(waiting_files=1)  # until its first report is written


@dataclass(frozen=True)
class Line:
    orchard_id: int
    name: str
    slug: str
    region: str
    position: Position | None
    summary: Summary
    step: Step
    step_words: str
    badges: list[tuple[Status, str]]
    age: int | None  # of its latest survey, in days
    overdue: bool
    offline: bool
    notes: list[str]
    sparkline: Sparkline

    def matches(self, text: str) -> bool:
        return loose_name(text) in loose_name(f"{self.name} {self.region}")


@dataclass(frozen=True)
class Overview:
    day: date
    notice: str | None
    status: Status
    headline: str
    counts: list[str]
    lines: list[Line]
    maps: dict[str, Map[tuple[int, Line]]]  # all, then each region. An orchard has its rank
    unplaced: int
    spread: list[Pooled]
    regions: list[tuple[str, Pooled]]  # for any damage
    problems: list[Problem]


def read_overview(connection: Connection, home: Home, now: float) -> Overview:
    policy, summaries = settings.policy(connection), reports.summaries(connection)
    offline = {source.id for source in sources.all_sources(connection) if not source.online}
    lines = [
        _line(
            orchard, summaries.get(orchard.id, _UNREAD), policy, now, orchard.source_id in offline
        )
        for orchard in orchards.all_orchards(connection)
    ]
    lines.sort(key=lambda line: urgency(line.step, line.summary))
    statuses = Counter(line.summary.status if line.summary.damage else None for line in lines)
    spread = pool(line.summary.findings for line in lines)
    return Overview(
        day=policy.day_at(now),
        notice=policy.notice,
        status=next((status for status in Status if statuses[status]), Status.UNKNOWN),
        headline=_headline(statuses)
        if summaries or not lines
        else "The first photos are being read.",
        counts=_counts(lines, statuses) if summaries else [],
        lines=lines,
        maps=_maps(lines),
        unplaced=sum(not line.position for line in lines),
        spread=sorted(spread, key=lambda p: (p.condition != ANY_DAMAGE, -p.above, -p.affected)),
        regions=_regions(lines),
        problems=find_problems(connection, home),
    )


def _line(orchard: Orchard, summary: Summary, policy: Policy, now: float, offline: bool) -> Line:
    rules, survey = orchard.rules(policy), summary.survey
    step = next_step(summary, today := rules.day_at(now), rules)
    return Line(
        orchard_id=orchard.id,
        name=orchard.title(policy),
        slug=orchard.slug,
        region=orchard.region(policy),
        position=rules.position or summary.position,
        summary=summary,
        step=step,
        step_words=step_words(step),
        badges=_badges(summary),
        age=(today - survey.day).days if survey else None,
        overdue=summary.is_overdue(today, rules),
        offline=offline,
        notes=_notes(summary),
        sparkline=sparkline(summary.trend),
    )


def _badges(summary: Summary) -> list[tuple[Status, str]]:
    if not (damage := summary.damage):
        return [(Status.UNKNOWN, headline(summary).removesuffix("."))]
    shown = [
        f
        for f in summary.alerts
        if f is not damage
        and (damage.status is not Status.ABOVE or f in summary.suspects)
        and not (f.condition == OTHER and damage.status.is_alert)
    ]
    return [
        (summary.damage_status or damage.status, f"{share_of(damage)} damaged"),
        *(
            (f.status, named(f.condition) + ("?" if f.rests_on_doubt else f" {share_of(f)}"))
            for f in shown
        ),
    ]


def _notes(summary: Summary) -> list[str]:
    def names(direction: Direction) -> str:
        moved = (one.condition for one in summary.moved(direction))
        return conditions_listed("damage" if name == ANY_DAMAGE else name for name in moved)

    not_assessed = [finding.condition for finding in summary.findings if not finding.is_assessed]
    checked = next((_CHECKS.get(finding.rate.basis) for finding in summary.judged), None)
    notes = (
        *(
            f"newer, on {short_date(visit.day)}: {visit.damaged} of {visit.judged} damaged"
            if visit.judged
            else f"newer photos of {short_date(visit.day)} could not be judged"
            for visit in summary.newer[-1:]
        ),
        summary.spotted
        and f"{counted(summary.spotted, 'damaged leaf', 'damaged leaves')} in spot checks",
        names(Direction.ROSE) and f"↗ {names(Direction.ROSE)} up",
        names(Direction.FELL) and f"↘ {names(Direction.FELL)} down",
        summary.damage and not_assessed and f"{conditions_listed(not_assessed)} not assessed",
        summary.survey and summary.survey.has_rivals and "latest survey not known",
        "provisional" if summary.is_provisional else checked,
    )
    return [note for note in notes if note and isinstance(note, str)]


def _maps(lines: list[Line]) -> dict[str, Map[tuple[int, Line]]]:
    """The most urgent are drawn last, and so on top."""
    placed = [(line.position, (rank, line)) for rank, line in enumerate(lines, 1) if line.position]
    regions = sorted({line.region for _, (_, line) in placed} - {""})
    parts = {region: [one for one in placed if one[1][1].region == region] for region in regions}
    parts = {"": placed} | {name: part for name, part in parts.items() if part != placed}
    return {name: map_of(part[::-1]) for name, part in parts.items() if len(part) > 1}


def _regions(lines: list[Line]) -> list[tuple[str, Pooled]]:
    by_region = defaultdict(list)
    for line in lines:
        by_region[line.region].append(line.summary.findings[:1])
    rows = [(name or "No region", row) for name, found in by_region.items() for row in pool(found)]
    return sorted(rows, key=lambda row: -row[1].rate) if any(by_region) else []


def _headline(statuses: Counter[Status | None]) -> str:
    above, possibly, _, below = (statuses[status] for status in Status)
    of_all = counted(statuses.total(), "orchard")
    if not statuses:
        return "No orchard has been found yet."
    if statuses[None] == statuses.total():
        return "Nothing is known of any orchard yet."
    if above:
        more = f", and {possibly} more may be" if possibly else ""
        return f"{above} of {of_all} {'is' if above == 1 else 'are'} above an action level{more}."
    if possibly:
        return f"{possibly} of {of_all} may be above an action level."
    if below:
        return f"{below} of {of_all} {'is' if below == 1 else 'are'} below the level for damage."
    return "There is too little evidence to judge any orchard."


def _counts(lines: list[Line], statuses: Counter[Status | None]) -> list[str]:
    overdue, unknown = sum(line.overdue for line in lines), statuses[None]
    sentences = (
        overdue and f"{counted(overdue, 'visit is', 'visits are')} overdue.",
        0 < unknown < len(lines) and f"Nothing is known of {counted(unknown, 'orchard')}.",
    )
    return [sentence for sentence in sentences if isinstance(sentence, str)]

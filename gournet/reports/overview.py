"""All orchards on one page, ranked by need."""

from dataclasses import dataclass
from datetime import date

from gournet.db import orchards, reports, settings, sources
from gournet.db.database import Connection
from gournet.domain.conditions import title
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy
from gournet.domain.problems import Problem
from gournet.domain.rates import Basis
from gournet.domain.standing import Spread, Summary, is_overdue, need, spread
from gournet.domain.statuses import MIN_LEAVES, Status
from gournet.reports.charts import Sparkline, sparkline
from gournet.reports.headline import STATUS_WORDS, share_of
from gournet.reports.problems import find_problems
from gournet.reports.wording import conditions_listed, counted
from gournet.runtime.home import Home

_CHECKS = {Basis.AUDIT: "audited", Basis.LABELS: "all checked"}
_NONE = Summary(None, [], [], [], 0)  # until its first report is written


@dataclass(frozen=True)
class Line:
    orchard_id: int
    name: str
    slug: str
    status: Status | None  # None if it is not scouted
    badges: list[tuple[Status, str]]
    has_leaves: bool
    leaves: int  # decided ones, in its latest survey
    age: int | None  # of that survey, in days
    undated: bool  # so it is at least that old
    overdue: bool
    offline: bool
    notes: list[str]
    sparkline: Sparkline
    need: tuple[int, float]


@dataclass(frozen=True)
class Overview:
    day: date
    notice: str | None
    status: Status
    headline: str
    overdue: int
    not_scouted: int
    lines: list[Line]
    spread: list[Spread]
    smallest_survey: int  # that counts in the spread
    problems: list[Problem]


def read_overview(connection: Connection, home: Home, now: float) -> Overview:
    policy, summaries = settings.policy(connection), reports.summaries(connection)
    offline = {source.id for source in sources.all_sources(connection) if not source.online}
    known = {orchard.id: orchard for orchard in orchards.all_orchards(connection)}
    lines = [
        _line(orchard, summaries.get(orchard.id, _NONE), policy, now, orchard.source_id in offline)
        for orchard in known.values()
    ]
    lines.sort(key=lambda line: line.need)
    alerts = (line.status for line in lines if line.status and line.status.is_alert)
    return Overview(
        day=policy.day_at(now),
        notice=policy.notice,
        status=next(alerts, Status.UNKNOWN),
        headline=_headline(lines) if summaries or not lines else "The first photos are being read.",
        overdue=sum(line.overdue for line in lines),
        not_scouted=sum(line.status is None and line.orchard_id in summaries for line in lines),
        lines=lines,
        spread=spread(summaries.values()),
        smallest_survey=MIN_LEAVES,
        problems=find_problems(connection, home),
    )


def _line(orchard: Orchard, summary: Summary, policy: Policy, now: float, offline: bool) -> Line:
    rules, survey = orchard.rules(policy), summary.survey
    today, first = rules.day_at(now), next(iter(summary.findings), None)
    overdue = bool(survey and is_overdue(survey.day, today, rules))
    return Line(
        orchard_id=orchard.id,
        name=orchard.title(policy),
        slug=orchard.slug,
        status=summary.status,
        badges=_badges(summary),
        has_leaves=bool(summary.leaves),
        leaves=first.rate.leaves if first else 0,
        age=(today - survey.day).days if survey else None,
        undated=bool(survey and survey.undated),
        overdue=overdue,
        offline=offline,
        notes=_notes(summary),
        sparkline=sparkline(summary.trend),
        need=need(summary, out_of_date=overdue or offline),
    )


def _badges(summary: Summary) -> list[tuple[Status, str]]:
    if summary.alerts:
        return [
            (f.status, title(f.condition) + ("?" if f.rests_on_unsure else f" {share_of(f)}"))
            for f in summary.alerts
        ]
    if summary.status is None:
        return [(Status.UNKNOWN, "Being read" if summary is _NONE else "Not scouted")]
    is_all_clear = summary.status is Status.BELOW and summary.judged == summary.findings
    return [(summary.status, "All below" if is_all_clear else STATUS_WORDS[summary.status])]


def _notes(summary: Summary) -> list[str]:
    not_assessed = [finding.condition for finding in summary.findings if not finding.is_assessed]
    unseen = [finding.condition for finding in summary.findings if finding.needs_eyes]
    checked = next((_CHECKS.get(finding.rate.basis) for finding in summary.judged), None)
    notes = (
        summary.rises and f"↗ {conditions_listed(summary.rises)} rising",
        not_assessed and f"{conditions_listed(not_assessed)} not assessed",
        unseen and f"check by eye for {conditions_listed(unseen)}",
        summary.survey and summary.survey.has_rivals and "latest survey not known",
        "provisional" if summary.is_provisional else checked,
    )
    return [note for note in notes if isinstance(note, str)]


def _headline(lines: list[Line]) -> str:
    statuses, of_all = [line.status for line in lines], counted(len(lines), "orchard")
    above, possibly = statuses.count(Status.ABOVE), statuses.count(Status.POSSIBLY)
    if not any(statuses):
        return "No orchard has been scouted yet." if lines else "No orchard has been found yet."
    if above:
        more = f", and {possibly} more may be" if possibly else ""
        return f"{above} of {of_all} {'is' if above == 1 else 'are'} above an action level{more}."
    if possibly:
        return f"{possibly} of {of_all} may be above an action level."
    return "No orchard was found above an action level."

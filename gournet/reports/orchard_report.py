"""Put one orchard's report together."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from gournet.db import models, problems, reports, sources
from gournet.db.database import Connection
from gournet.db.figures import read_figures
from gournet.db.leaves import leaf_groups
from gournet.db.selection import Selection
from gournet.domain.figures import Figures
from gournet.domain.leaves import Tally
from gournet.domain.model_changes import ChangeKind
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy
from gournet.domain.problems import Kind
from gournet.photos.previews import Previews
from gournet.reports.headline import headline
from gournet.reports.model_words import note_for_report
from gournet.reports.orchard_view import OrchardView
from gournet.reports.photos_section import photos_view
from gournet.reports.survey_section import survey_view

_EARLIER_LINKS = 7
_NOTE_DAYS, _MOST_NOTES = 14, 3


@dataclass(frozen=True)
class Report:
    figures: Figures
    rises: list[str]  # those that no earlier report has flagged
    view: OrchardView


def gather(
    connection: Connection,
    previews: Previews,
    orchard: Orchard,
    policy: Policy,
    day: date,
    day_end: float,
    *,
    is_past: bool,
) -> Report:
    """If `day` is past, photos taken later are left out."""
    which = Selection(orchard.id, last_day=day if is_past else None)
    figures = read_figures(connection, orchard, policy, which.last_day)
    survey, total = figures.latest, figures.total
    earlier = [report for report in reports.written(connection, orchard.id) if report.day < day]
    since = earlier[-1].written_at if earlier else None
    arrived = replace(which, last_day=None, placed_after=since, placed_before=day_end)
    new = Tally(leaf_groups(connection, arrived)) if since or is_past else total
    flagged = _flagged(connection, orchard, policy, earlier)
    rises = [name for name in figures.rises if survey and (survey.name, name) not in flagged]
    source = next((s for s in sources.all_sources(connection) if s.id == orchard.source_id), None)
    recent = [group for one in figures.full[-2:] for group in one.groups]
    versions = sorted({group.model for group in recent or total.groups})
    section = None
    if survey:
        section = survey_view(connection, previews, which, figures, survey, day, rises)
    view = OrchardView(
        name=orchard.title(policy),
        day=day,
        notice=policy.notice,
        headline=headline(figures.findings),
        survey=section,
        photos=photos_view(connection, which, figures, new, day),
        source_is_offline=bool(source and not source.online),
        unreadable=sources.unreadable_in(connection, orchard.id),
        awaiting_second_opinion=sum(group.awaiting_second_opinion for group in total.groups),
        second_opinion_failed=bool(problems.reported(connection, Kind.SECOND_OPINION)),
        models=versions,
        mixes_models=figures.mixes_models,
        model_notes=_model_notes(connection, orchard, figures, day),
        timezone=figures.rules.timezone,
        earlier_days=[report.day for report in reversed(earlier[-_EARLIER_LINKS:])],
    )
    return Report(figures, rises, view)


def _model_notes(
    connection: Connection, orchard: Orchard, figures: Figures, day: date
) -> list[str]:
    """The recent changes that this orchard's leaves have gone through, the oldest first."""
    zone, notes = figures.rules.zone, []
    for change in reversed(models.switches(connection, _MOST_NOTES)):
        age = (day - datetime.fromtimestamp(change.changed_at, zone).date()).days
        is_recent = 0 <= age < _NOTE_DAYS and change.changed_at > orchard.created_at
        is_felt = change.trial or any(group.model == change.version for group in figures.groups)
        if is_recent and is_felt and change.kind is not ChangeKind.FIRST:
            notes.append(note_for_report(change, orchard.id, zone))
    return notes


def _flagged(
    connection: Connection, orchard: Orchard, policy: Policy, earlier: list[reports.Written]
) -> set[tuple[str, ...]]:
    """Where reports go by e-mail, a rise stays news until one has carried it."""
    if recipients := orchard.rules(policy).recipients:
        emails = reports.emails_of(connection, orchard.id)
        mailed = {email.day for email in emails if email.has_reached(recipients)}
        earlier = [report for report in earlier if report.day in mailed]
    return {tuple(rise) for report in earlier for rise in report.rises}

"""Put one orchard's report together."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from gournet.db import models, problems, reports, sources
from gournet.db.database import Connection
from gournet.db.figures import read_figures, read_summary
from gournet.db.leaves import leaf_groups
from gournet.db.selection import Selection
from gournet.domain.differences import Direction, mixes_models
from gournet.domain.figures import Figures
from gournet.domain.leaves import Tally
from gournet.domain.model_changes import ChangeKind
from gournet.domain.next_steps import next_step
from gournet.domain.orchards import Orchard
from gournet.domain.policy import Policy
from gournet.domain.problems import Kind
from gournet.domain.standing import Summary
from gournet.photos.previews import Previews
from gournet.reports import headline, step_words
from gournet.reports.examples import Examples
from gournet.reports.history_section import history_view
from gournet.reports.message import agronomists_note, first_steps, grower_message
from gournet.reports.model_words import note_for_report
from gournet.reports.orchard_view import Lead, OrchardView
from gournet.reports.photos_section import photos_view
from gournet.reports.places_section import places_view
from gournet.reports.survey_section import survey_view

_EARLIER_LINKS = 7
_NOTE_DAYS, _MOST_NOTES = 14, 3


@dataclass(frozen=True)
class Report:
    figures: Figures
    summary: Summary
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
    figures = read_figures(connection, orchard, policy, day, is_past=is_past)
    summary, survey, total = (
        read_summary(connection, orchard, figures),
        figures.latest,
        figures.total,
    )
    earlier = [report for report in reports.written(connection, orchard.id) if report.day < day]
    since = earlier[-1].written_at if earlier else None
    arrived = replace(which, last_day=None, placed_after=since, placed_before=day_end)
    new = Tally(leaf_groups(connection, arrived)) if since or is_past else total
    source = next((s for s in sources.all_sources(connection) if s.id == orchard.source_id), None)
    recent = [group for one in figures.full[-2:] for group in one.groups]
    surveyed = which.within(survey.extent) if survey else which
    examples = Examples(connection, previews, surveyed)
    view = OrchardView(
        orchard_id=orchard.id,
        name=orchard.title(policy),
        day=day,
        notice=policy.notice,
        lead=_lead(figures, summary, examples),
        message=grower_message(orchard.title(policy), figures, summary),
        survey=survey_view(connection, figures, summary, survey, examples) if survey else None,
        history=history_view(figures),
        places=places_view(connection, surveyed, survey, examples) if survey else None,
        photos=photos_view(connection, which, figures, new, day),
        source_is_offline=bool(source and not source.online),
        unreadable=sources.unreadable_in(connection, orchard.id),
        awaiting_second_opinion=sum(group.awaiting_second_opinion for group in total.groups),
        second_opinion_failed=bool(problems.reported(connection, Kind.SECOND_OPINION)),
        models=sorted({group.model for group in recent or total.groups}),
        mixes_models=mixes_models(*figures.full[-2:]),
        model_notes=_model_notes(connection, orchard, figures, day),
        timezone=figures.rules.timezone,
        earlier_days=[report.day for report in reversed(earlier[-_EARLIER_LINKS:])],
    )
    flagged = _flagged(connection, orchard, policy, earlier)
    risen = (one.condition for one in summary.moved(Direction.ROSE))
    rises = [name for name in risen if survey and (survey.name, name) not in flagged]
    return Report(figures, summary, rises, view)


def _lead(figures: Figures, summary: Summary, examples: Examples) -> Lead:
    step = next_step(summary, figures.day, figures.rules)
    return Lead(
        status=summary.status,
        damage_status=summary.damage_status,
        headline=headline.headline(summary),
        against_level=headline.against_level(summary),
        diagnosis=headline.diagnosis(summary),
        picture=examples.of_the_finding(summary),
        step_kind=step.kind,
        step=step_words.step_words(step),
        first_steps=first_steps(summary, step, figures.crop),
        note=agronomists_note(figures),
        cautions=headline.cautions(summary, figures.crop),
        moved=[step_words.difference_words(one) for one in step_words.news(summary)],
        has_risen=bool(summary.moved(Direction.ROSE)),
        newer=step_words.newer_evidence(summary),
    )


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

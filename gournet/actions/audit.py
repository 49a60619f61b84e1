"""Draw an audit of a survey, show it, and answer it."""

import secrets
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date

from gournet.actions.installation import Installation
from gournet.actions.labels import checked_label, label_choices
from gournet.actions.publish import refresh_reports
from gournet.db import audits, labels, leaves, orchards, settings
from gournet.db.audits import Whereabouts
from gournet.db.figures import read_figures
from gournet.db.selection import Selection
from gournet.domain.audits import MIN_ANSWERS, Audit, audit_order
from gournet.domain.surveys import Survey, find_survey
from gournet.reports.charts import FindingsChart, findings_chart
from gournet.runtime.errors import NotFound, UsageError

_AT_ONCE = 12  # people who may answer one audit


@dataclass(frozen=True)
class SurveyAudits:
    name: str
    day: date
    leaves: int
    audits: list[Audit]  # those that have leaves in it
    to_draw_from: int  # unlabelled leaves that are in none of them


@dataclass(frozen=True)
class OrchardAudits:
    name: str
    surveys: list[SurveyAudits]  # the newest first
    answers_needed: int


@dataclass(frozen=True)
class Question:
    audit: Audit
    orchard: str
    slug: str
    survey: str  # where most of its leaves now lie
    upcoming: list[int]  # the leaf to ask about, and the one after it
    choices: list[str]
    chart: FindingsChart | None


def orchard_audits(site: Installation, orchard_id: int) -> OrchardAudits:
    with site.database.read() as connection:
        orchard, policy = orchards.get_orchard(connection, orchard_id), settings.policy(connection)
        lying = audits.whereabouts(connection, orchard_id=orchard_id)
        known = {i: audits.get_audit(connection, i) for i in {place.audit_id for place in lying}}
        open_ones = Selection(orchard_id, spot_check=False, labelled=False, undrawn=True)
        undrawn = leaves.leaves_by_survey_day(connection, open_ones)
        surveys = read_figures(connection, orchard, policy).surveys
    rows = [
        SurveyAudits(
            name=survey.name,
            day=survey.day,
            leaves=survey.total.leaves,
            audits=[known[i] for i in _audits_in(survey, lying)],
            to_draw_from=sum(n for folder, day, n in undrawn if survey.extent.holds(folder, day)),
        )
        for survey in reversed(surveys)
    ]
    return OrchardAudits(orchard.title(policy), rows, MIN_ANSWERS)


def start_audit(
    site: Installation,
    orchard_id: int,
    survey_name: str,
    seed: int | None = None,
    *,
    further: bool = True,
) -> int:
    """It is drawn from the unlabelled leaves that no audit speaks for yet.

    The survey's newest audit is continued instead if it has them all, or unless `further`.
    """
    with site.database.write() as connection:
        orchard = orchards.get_orchard(connection, orchard_id)
        figures = read_figures(connection, orchard, settings.policy(connection))
        survey = find_survey(figures.surveys, survey_name)
        unlabelled = Selection(orchard_id, labelled=False).within(survey.extent)
        has_more = leaves.find_leaves(connection, replace(unlabelled, undrawn=True), 1)
        begun = _audits_in(survey, audits.whereabouts(connection, orchard_id=orchard_id))
        if begun and not (further and has_more):
            return begun[-1]
        if not has_more:
            raise UsageError(
                f"every leaf of survey {survey.name} has a label, so its counts are exact"
            )
        seed = secrets.randbelow(10**6) if seed is None else seed
        population = leaves.verdicts(connection, replace(unlabelled, not_spoken_for=True))
        return audits.create_audit(connection, seed, audit_order(population, seed))


def next_question(site: Installation, audit_id: int, taken: Collection[int] = ()) -> Question:
    """Leaves that others have `taken` come last."""
    with site.database.read() as connection:
        audit, policy = audits.get_audit(connection, audit_id), settings.policy(connection)
        if not (lying := audits.whereabouts(connection, audit_id=audit_id)):
            raise NotFound("none of this audit's leaves is in a survey any more")
        by_orchard = Counter[int]()
        for place in lying:
            by_orchard[place.orchard_id] += place.leaves
        orchard = orchards.get_orchard(connection, by_orchard.most_common(1)[0][0])
        figures = read_figures(connection, orchard, policy, as_if_counted=audit_id)
        due, choices = audits.next_leaves(connection, audit, _AT_ONCE), label_choices(connection)
    upcoming = sorted(due, key=taken.__contains__)[:2]
    survey = max(
        figures.surveys, key=lambda s: sum(g.leaves for g in s.groups if g.audit_id == audit_id)
    )
    # Until each verdict has an answer, the rates would give the next leaf's verdict away.
    is_telling = survey.coverage.sampled and (audit.counts or not survey.coverage.unsampled.leaves)
    chart = findings_chart(figures.findings_in(survey)) if is_telling else None
    return Question(
        audit, orchard.title(policy), orchard.slug, survey.name, upcoming, choices, chart
    )


def answer_audit(
    site: Installation,
    audit_id: int,
    leaf_id: int,
    label: str,
    author: str,
    *,
    may_be_new: bool = False,
) -> int | None:
    """Return the number by which to undo it.

    Only the next few leaves may be answered, or the sample would not be random. None for any other.
    """
    with site.database.write() as connection:
        given = {leaf_id: checked_label(connection, label, may_be_new)}
        audit = audits.get_audit(connection, audit_id)
        if leaf_id not in audits.next_leaves(connection, audit, _AT_ONCE):
            return None
        action = labels.add_labels(connection, given, author, audit_id)
        audits.set_answered(connection, audit_id, leaf_id, answered=True)
    refresh_reports(site)
    return action


def _audits_in(survey: Survey, lying: list[Whereabouts]) -> list[int]:
    return sorted({p.audit_id for p in lying if survey.extent.holds(p.survey_folder, p.day)})

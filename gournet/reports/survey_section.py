"""The part of an orchard's report that speaks of its latest survey."""

from gournet.db import audits
from gournet.db.database import Connection
from gournet.domain.conditions import ANY_DAMAGE, NO_LEAF
from gournet.domain.differences import Direction
from gournet.domain.events import stage_on
from gournet.domain.figures import Figures
from gournet.domain.layouts import Layout
from gournet.domain.rates import Basis, basis_of
from gournet.domain.standing import Summary
from gournet.domain.surveys import Survey
from gournet.reports import charts
from gournet.reports.examples import Examples
from gournet.reports.orchard_view import AuditNote, Illustrated, SurveyView

_ILLUSTRATED, _AT_FULL_SIZE = 8, 4


def survey_view(
    connection: Connection, figures: Figures, summary: Summary, survey: Survey, examples: Examples
) -> SurveyView:
    total, findings = survey.total, figures.findings
    illustrated = _illustrated(figures, summary, examples)
    strays = [s for s in figures.surveys if s not in figures.full and s not in figures.strays]
    return SurveyView(
        name=survey.name,
        first_day=survey.first_day,
        last_day=survey.last_day,
        undated=survey.undated,
        day=survey.day,
        age=(figures.day - survey.day).days,
        overdue=summary.is_overdue(figures.day, figures.rules),
        leaves=total.size,
        trees=survey.known_trees,
        by_chances=total.judged - total.decided,
        unjudged=total.size - total.judged,
        checked=sum(n for label, n in total.checked.items() if label not in NO_LEAF),
        fully_checked=basis_of(survey) is Basis.LABELS,
        sheets=len(survey.sheets),
        loose=survey.loose.size,
        foliage=total.foliage,
        unsplit=total.photos_of(Layout.UNSPLIT),
        to_retake=survey.sheets_to_retake,
        spread_is_measured=survey.sample(lambda tree: (0, tree.size)).spread_is_measured,
        rivals=[rival.name for rival in figures.rivals],
        older_strays=[stray.name for stray in strays[-5:]],
        audit=_audit_note(connection, survey),
        not_assessed=[f.condition for f in findings if not f.is_assessed],
        partly_assessed=[f.condition for f in findings if f.is_assessed and f.rate.unassessed],
        chart=charts.findings_chart(findings) if summary.damage else None,
        illustrated=illustrated,
        has_rings=any(example.has_rings for item in illustrated for example in item.examples),
        stage=stage_on(figures.day, figures.events),
        levels={
            name: figures.level(name, figures.day)
            for name in (ANY_DAMAGE, *sorted(figures.conditions))
        },
    )


def _audit_note(connection: Connection, survey: Survey) -> AuditNote | None:
    if not basis_of(survey).is_estimate:
        return None
    coverage = survey.coverage
    ids = sorted({stratum.audit_id for stratum in coverage.sampled})
    seeds = [audits.get_audit(connection, audit_id).seed for audit_id in ids]
    accuracy, answers = coverage.model_accuracy() or (None, 0)
    outside = coverage.by_verdict.unchecked
    return AuditNote(coverage.answers, coverage.is_thin, seeds, accuracy, answers, outside)


def _illustrated(figures: Figures, summary: Summary, examples: Examples) -> list[Illustrated]:
    risen = {one.condition for one in summary.moved(Direction.ROSE)}
    others = [f for f in summary.findings if f.status.is_alert or f.condition in risen]
    notable = list(dict.fromkeys([*summary.suspects, *others]))
    named = [finding for finding in notable if finding.condition != ANY_DAMAGE]
    shown = (named or notable)[:_ILLUSTRATED]
    small = len(shown) > _AT_FULL_SIZE
    return [
        Illustrated(
            f, figures.crop.about(f.condition).advice, examples.of(f.condition, small=small)
        )
        for f in shown
    ]

"""The part of an orchard's report that speaks of its latest survey."""

import base64
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from gournet.db import audits
from gournet.db.database import Connection
from gournet.db.leaves import Leaf, evidence, find_leaves, find_sheets
from gournet.db.selection import Selection
from gournet.domain.conditions import NO_LEAF
from gournet.domain.figures import Figures
from gournet.domain.layouts import Layout
from gournet.domain.leaves import Tally
from gournet.domain.rates import Basis, basis_of
from gournet.domain.reasons import BadPhoto
from gournet.domain.standing import is_overdue
from gournet.domain.surveys import Survey
from gournet.domain.uploads import as_sent
from gournet.photos.decode import encode_jpeg
from gournet.photos.pixels import Pixels, resize
from gournet.photos.previews import Previews
from gournet.photos.rings import ringed
from gournet.reports import charts
from gournet.reports.headline import cautions
from gournet.reports.orchard_view import (
    AuditNote,
    Example,
    Illustrated,
    Level,
    PlaceRow,
    Stray,
    SurveyView,
)
from gournet.reports.sheet_view import SheetView, sheet_view
from gournet.reports.wording import counted

# These caps keep a report readable, and under 2 MB whatever the orchard's size.
_EXAMPLES, _ILLUSTRATED, _THUMBNAIL, _PLOTTED = 3, 8, 300, 600
_SHEETS = 3


def survey_view(
    connection: Connection,
    previews: Previews,
    orchard: Selection,
    figures: Figures,
    survey: Survey,
    day: date,
    rises: list[str],
) -> SurveyView:
    which = orchard.within(survey.extent)
    placed = find_leaves(connection, replace(which, has_position=True), _PLOTTED, "spread")
    total, findings = survey.total, figures.findings
    trees = {_tree_name(*key): tally for key, tally in survey.trees.items()}
    sheets = [(_sheet_name(key.path), tally) for key, tally in survey.sheets.items()]
    blocks = {f"Block {name}" if name else "No block": n for name, n in survey.blocks.items()}
    illustrated = _illustrated(connection, previews, which, figures)
    return SurveyView(
        name=survey.name,
        first_day=survey.first_day,
        last_day=survey.last_day,
        undated=survey.undated,
        day=survey.day,
        age=(day - survey.day).days,
        overdue=is_overdue(survey.day, day, figures.rules),
        leaves=total.size,
        decided=findings[0].rate.leaves,
        checked=sum(n for label, n in total.checked.items() if label not in NO_LEAF),
        fully_checked=basis_of(survey) is Basis.LABELS,
        origins=_origins(survey),
        sheets=len(survey.sheets),
        loose=survey.loose.size,
        foliage=total.foliage,
        unsplit=total.photos_of(Layout.UNSPLIT),
        to_retake=survey.sheets_to_retake,
        doubled=[_tree_name(*key).lower() for key in survey.doubled_trees],
        spread_is_measured=survey.sample(lambda tree: (0, tree.size)).spread_is_measured,
        status=findings[0].status,
        rises=rises,
        previous=figures.full[-2].name if rises else None,
        strays=[Stray(s.name, s.total.leaves, s.total.unhealthy) for s in figures.strays[-3:]],
        rivals=[rival.name for rival in figures.rivals],
        audit=_audit_note(connection, survey),
        not_assessed=[f.condition for f in findings if not f.is_assessed],
        partly_assessed=[f.condition for f in findings if f.is_assessed and f.rate.unassessed],
        chart=charts.findings_chart(findings),
        to_review=_to_review(figures),
        illustrated=illustrated,
        has_rings=any(example.has_rings for item in illustrated for example in item.examples),
        cautions=cautions(findings, figures.crop),
        trends=_trends(figures),
        block_rows=_worst_first(blocks.items()) if any(survey.blocks) else [],
        tree_rows=_worst_first([*trees.items(), *sheets]),
        sickest=_sickest(connection, previews, which) if total.photos_of(Layout.SHEET) else [],
        plot=charts.position_plot(placed),
        levels=[_level(figures, name) for name in sorted(figures.conditions)],
        look_alikes=[
            (name, other)
            for name in figures.conditions
            for other in figures.crop.about(name).look_alikes
        ],
    )


def _origins(survey: Survey) -> list[str]:
    trees = sum(tree.size > 0 for tree in survey.trees.values())
    counts = {"tree": trees, "sheet": len(survey.sheets), "single photo": survey.loose.size}
    return [counted(n, kind) for kind, n in counts.items() if n and (trees or survey.sheets)]


def _audit_note(connection: Connection, survey: Survey) -> AuditNote | None:
    if not basis_of(survey).is_estimate:
        return None
    coverage = survey.coverage
    ids = sorted({stratum.audit_id for stratum in coverage.sampled})
    seeds = [audits.get_audit(connection, audit_id).seed for audit_id in ids]
    accuracy, answers = coverage.model_accuracy() or (None, 0)
    outside = coverage.by_verdict.unchecked
    return AuditNote(coverage.answers, coverage.is_thin, seeds, accuracy, answers, outside)


def _illustrated(
    connection: Connection, previews: Previews, which: Selection, figures: Figures
) -> list[Illustrated]:
    notable = [f for f in figures.findings if f.status.is_alert or f.condition in figures.rises]
    illustrated = []
    for finding in notable[:_ILLUSTRATED]:
        having = replace(which, having=finding.condition)
        clearest = find_leaves(connection, having, _EXAMPLES, "clearest")
        drawn = (_example(previews, leaf, evidence(connection, leaf)) for leaf in clearest)
        examples = [example for example in drawn if example]
        advice = figures.crop.about(finding.condition).advice
        illustrated.append(Illustrated(finding, advice, examples))
    return illustrated


def _example(previews: Previews, leaf: Leaf, marks: list[list[float]]) -> Example | None:
    try:
        pixels = previews.load(leaf.picture)
    except BadPhoto:
        return None
    scale = min(1.0, _THUMBNAIL / max(pixels.shape[:2]))
    small = resize(pixels, *(max(1, round(side * scale)) for side in pixels.shape[1::-1]))
    name, number = (
        as_sent(leaf.path).rpartition("/")[2],
        leaf.number if leaf.is_on_a_sheet else None,
    )
    return Example(_address(ringed(small, marks)), name, number, bool(leaf.label), bool(marks))


def _sickest(
    connection: Connection, previews: Previews, which: Selection
) -> list[tuple[SheetView, str]]:
    shown = []
    for photo_id in find_sheets(connection, which, _SHEETS, sickest=True):
        with suppress(BadPhoto):
            if sheet := sheet_view(connection, photo_id):
                shown.append((sheet, _address(previews.load(sheet.photo.photo_picture))))
    return shown


def _address(pixels: Pixels) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(encode_jpeg(pixels, 72)).decode()


def _tree_name(block: str, tree: str) -> str:
    return f"Block {block}, tree {tree}" if block else f"Tree {tree}"


def _sheet_name(path: str) -> str:
    """Without its orchard's folder."""
    return as_sent(path) if as_sent(path) != path else path.partition("/")[2] or path


def _worst_first(places: Iterable[tuple[str, Tally]]) -> list[PlaceRow]:
    rows = [
        PlaceRow(
            name=name,
            commonest=max(sorted(tally.conditions), key=tally.having, default=None),
            unhealthy=tally.unhealthy,
            decided=tally.decided,
            share=tally.unhealthy / tally.decided if tally.decided else None,
            unsure=tally.unsure,
        )
        for name, tally in places
    ]
    return sorted(rows, key=lambda row: (row.share is None, -(row.share or 0), row.name))


def _to_review(figures: Figures) -> list[tuple[int, list[str]]]:
    by_count = defaultdict(list)
    for finding in figures.findings:
        if finding.to_review:
            by_count[finding.to_review].append(finding.condition)
    return sorted(by_count.items())


def _trends(figures: Figures) -> list[charts.Trend]:
    trends = []
    for finding in figures.findings:
        rates = [(s, figures.rate(s, finding.condition)) for s in figures.in_sequence]
        known = [(survey, rate) for survey, rate in rates if rate.rate is not None]
        if len(known) > 1 and any(rate.affected for _, rate in known):
            trends.append(charts.trend(finding, known))
    return trends


def _level(figures: Figures, condition: str) -> Level:
    share, facts = figures.rules.level(condition, figures.crop), figures.crop.about(condition)
    return Level(
        condition, share, condition in figures.rules.action_levels, facts.level_is_published
    )

"""Rates as tables: by orchard and survey, and by region and period."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from importlib.metadata import version
from typing import Any

from gournet.db import orchards, settings
from gournet.db.database import Database
from gournet.db.figures import read_figures
from gournet.db.selection import Selection
from gournet.domain.events import Stage, stage_on
from gournet.domain.regions import Period, period_name, pool
from gournet.domain.statuses import Finding
from gournet.reports.exports import Table

# New columns go at the end, since programs may read them by their place.
_BY_SURVEY = (
    "orchard survey condition leaves unsure affected rate low high basis unassessed first_day "
    "last_day model status level trees region stage stray version"
)
_BY_REGION = (
    "region period condition orchards surveys trees leaves unsure rate low high orchards_affected "
    "orchards_above basis first_day last_day level model version"
)


@dataclass(frozen=True)
class _Surveyed:
    """Without its leaves, so that a region's surveys fit in memory."""

    orchard: str
    region: str
    name: str
    day: date
    first_day: date
    last_day: date
    trees: int
    models: list[str]
    stage: Stage | None
    is_stray: bool
    findings: list[Finding]


def prevalence_table(database: Database, which: Selection) -> Table:
    def rows() -> Iterator[dict[str, Any]]:
        own = version("gournet")
        for survey in _surveys(database, which):
            about = {
                "orchard": survey.orchard,
                "survey": survey.name,
                "first_day": str(survey.first_day),
                "last_day": str(survey.last_day),
                "model": _joined(survey.models),
                "trees": survey.trees or None,
                "region": survey.region or None,
                "stage": survey.stage,
                "stray": survey.is_stray,
                "version": own,
            }
            for finding in survey.findings:
                judgement = {"status": finding.status, "level": finding.level}
                yield about | _rounded(vars(finding.rate) | judgement)

    return Table(_BY_SURVEY.split(), rows())


def region_table(database: Database, which: Selection, period: Period) -> Table:
    def rows() -> Iterator[dict[str, Any]]:
        groups = defaultdict(list)
        for survey in _surveys(database, which):
            if not survey.is_stray:
                groups[survey.region, period_name(survey.day, period)].append(survey)
        own = version("gournet")
        for (region, name), surveys in sorted(groups.items()):
            for row in _pooled_rows(surveys):
                yield {"region": region or None, "period": name, "version": own} | row

    return Table(_BY_REGION.split(), rows())


def _surveys(database: Database, which: Selection) -> Iterator[_Surveyed]:
    """One that touches the dates is given whole: part of one has no meaningful rate."""
    with database.read() as connection:
        policy = settings.policy(connection)
        chosen = orchards.all_orchards(connection, [which.orchard_id] if which.orchard_id else None)
    for orchard in chosen:
        with database.read() as connection:
            figures = read_figures(connection, orchard, policy)
        for survey in figures.surveys:
            if survey.touches(which.first_day, which.last_day):
                damage, *named = figures.findings_in(survey)
                yield _Surveyed(
                    orchard=orchard.name,
                    region=orchard.region(policy),
                    name=survey.name,
                    day=survey.day,
                    first_day=survey.first_day,
                    last_day=survey.last_day,
                    trees=survey.known_trees,
                    models=survey.models,
                    stage=stage_on(figures.judged_on(survey), figures.events),
                    is_stray=survey not in figures.full,
                    findings=[*named, damage],
                )


def _pooled_rows(surveys: list[_Surveyed]) -> Iterator[dict[str, Any]]:
    by_orchard, by_condition = defaultdict[str, list[Finding]](list), defaultdict(list)
    for survey in surveys:
        by_orchard[survey.orchard] += survey.findings
        for finding in survey.findings:
            if finding.rate.rate is not None:
                by_condition[finding.condition].append((survey, finding))
    for pooled in pool(by_orchard.values()):
        counted, findings = zip(*by_condition[pooled.condition], strict=True)
        yield _rounded(vars(pooled)) | {
            "surveys": len(counted),
            "trees": sum(survey.trees for survey in counted) or None,
            "leaves": sum(finding.rate.leaves for finding in findings),
            "unsure": sum(finding.rate.unsure for finding in findings),
            "orchards_affected": pooled.affected,
            "orchards_above": pooled.above,
            "basis": _joined(finding.rate.basis for finding in findings),
            "first_day": str(min(survey.first_day for survey in counted)),
            "last_day": str(max(survey.last_day for survey in counted)),
            "level": _joined(f"{finding.level:g}" for finding in findings),
            "model": _joined(model for survey in counted for model in survey.models),
        }


def _joined(values: Iterable[str]) -> str:
    return "+".join(sorted(set(values)))


def _rounded(cells: dict[str, Any]) -> dict[str, Any]:
    return {key: round(v, 6) if isinstance(v, float) else v for key, v in cells.items()}

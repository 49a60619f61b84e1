"""Gather all that one orchard's report shows."""

import base64
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from gournet.db import facts, photos, reports, sources, status
from gournet.db.database import Connection
from gournet.db.orchards import Orchard
from gournet.db.photos import Filter, Photo
from gournet.domain.audits import agreement
from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, UNSURE
from gournet.domain.policy import Policy
from gournet.domain.rates import Status
from gournet.domain.surveys import Survey, Tally, tally
from gournet.photos.decode import encode_jpeg
from gournet.photos.pixels import resize
from gournet.photos.previews import Previews
from gournet.reports.advice import ADVICE, SOURCED_LEVELS
from gournet.reports.charts import position_plot
from gournet.reports.figures import Figures, read_figures
from gournet.reports.headline import headline
from gournet.reports.rendering import render
from gournet.runtime.errors import BadPhoto

# These caps keep a report readable, and under 2 MB whatever the orchard's size.
_EXAMPLES, _ILLUSTRATED, _THUMBNAIL = 3, 8, 300
_LISTED, _TREND, _PLOTTED = 30, 12, 600


@dataclass(frozen=True)
class Report:
    orchard: Orchard
    day: date
    figures: Figures
    rises: list[str]  # those that no earlier report has flagged
    page: dict[str, Any]  # the rest of the template's values

    @property
    def statuses(self) -> dict[str, str]:
        return {finding.rate.condition: finding.status.value for finding in self.figures.findings}

    def html(self, previews: Previews) -> str:
        return render(
            "orchard.html",
            day=self.day,
            figures=self.figures,
            survey=self.figures.latest,
            headline=headline(self.figures.findings),
            rises=self.rises,
            trends=_trends(self.figures),
            thumbnail=lambda photo: _thumbnail(previews, photo),
            ADVICE=ADVICE,
            SOURCED_LEVELS=SOURCED_LEVELS,
            **self.page,
        )

    def summary(self) -> dict[str, Any]:
        """The orchard's line in the overview."""
        figures, survey = self.figures, self.figures.latest
        return {
            "survey": survey and survey.name,
            "bounds": survey
            and [
                survey.which.survey_folder,
                *(d and d.isoformat() for d in (survey.which.first_day, survey.which.last_day)),
            ],
            "unsure": survey and survey.total.unsure,
            "day": survey and survey.middle_day.isoformat(),
            "findings": [
                {**vars(f.rate), "status": f.status, "level": f.level, "provisional": f.provisional}
                for f in figures.findings
            ],
            "rises": self.rises,
            "trend": [
                share
                for s in figures.full[-_TREND:]
                if (share := figures.unhealthy_share(s)) is not None
            ],
            "photos": self.page["total"].photos,
        }


def gather(
    connection: Connection, orchard: Orchard, policy: Policy, day: date, as_of: float | None
) -> Report:
    """`as_of` is the end of `day` if that is past. Then photos taken later are left out."""
    figures = read_figures(connection, orchard, policy, day if as_of else None)
    written = reports.written(connection, orchard.id)
    earlier = [report for report in written if report.day < day]
    since = earlier[-1].written_at if earlier else None
    arrived = Filter(orchard.id, placed_after=since, placed_before=as_of)
    new = photos.cells(connection, arrived) if since or as_of else figures.cells
    survey = figures.latest
    flagged = {
        name for report in earlier for flag, name in report.rises if survey and flag == survey.name
    }
    page = {
        "name": orchard.title(policy),
        "notice": policy.notice,
        "source": next(s for s in sources.all_sources(connection) if s.id == orchard.source_id),
        "second_opinion_problem": facts.problems(connection).get(facts.SECOND_OPINION),
        "earlier_days": [report.day for report in earlier[:-8:-1]],
        "total": tally(figures.cells),
        "arrived": tally(new),
        "arrived_days": (min(c.day for c in new), max(c.day for c in new)) if new else None,
        "spot_checks": tally(cell for cell in figures.cells if cell.spot_check),
        "recent_spot_checks": tally(
            c for c in figures.cells if c.spot_check and (day - c.day).days < 14
        ),
        "files": status.file_counts(connection, orchard.id),
        "failed": status.refusals(connection, "failed", _LISTED, orchard.id),
        "shared": photos.shared_with_other_orchards(connection, orchard.id),
        "bad_clocks": sum(cell.bad_clocks for cell in figures.cells),
        "estimated_dates": sum(cell.dated_by_arrival for cell in figures.cells),
        "awaiting": sum(cell.awaiting_second_opinion for cell in figures.cells),
        "models": sorted({cell.model for cell in (survey.cells if survey else figures.cells)}),
    }
    if survey:
        page |= _survey_details(connection, figures, survey, day if as_of else None)
    return Report(
        orchard, day, figures, [name for name in figures.rises if name not in flagged], page
    )


def _survey_details(
    connection: Connection, figures: Figures, survey: Survey, until: date | None
) -> dict[str, Any]:
    which = replace(survey.which, last_day=min(until, survey.last_day)) if until else survey.which
    notable = [
        f
        for f in figures.findings
        if f.status in (Status.ABOVE, Status.POSSIBLY) or f.rate.condition in figures.rises
    ]
    blocks = defaultdict(list)
    for cell in survey.cells:
        blocks[cell.block].append(cell)
    audit = figures.audit
    return {
        "strays": figures.surveys[figures.surveys.index(survey) + 1 :],
        "examples": [
            (
                f,
                photos.find_photos(
                    connection, replace(which, outcome=f.rate.condition), _EXAMPLES, "clearest"
                ),
            )
            for f in notable[:_ILLUSTRATED]
        ],
        "blocks": _worst_first(
            {f"Block {b}" if b else "No block": tally(c) for b, c in blocks.items()}
        )
        if any(blocks)
        else [],
        "trees": _worst_first(
            {
                f"Block {b}, tree {t}" if b else f"Tree {t}": n
                for (b, t), n in survey.trees.items()
                if t
            }
        ),
        "plot": position_plot(
            photos.find_photos(connection, replace(which, has_position=True), _PLOTTED, "spread")
        ),
        "retakes": photos.find_photos(connection, replace(which, to_retake=True), _LISTED),
        "agreement": agreement(audit.strata, audit.answers, (UNSURE, NOT_A_LEAF))
        if audit
        else None,
    }


def _worst_first(groups: dict[str, Tally]) -> list[tuple[str, Tally]]:
    return sorted(
        groups.items(),
        key=lambda g: (g[1].outcomes[HEALTHY] / g[1].leaves if g[1].leaves else 2, g[0]),
    )


def _trends(figures: Figures) -> list[dict[str, Any]]:
    shown = [
        survey
        for survey in figures.full[-_TREND:]
        if survey.total.leaves or survey.name in figures.audits
    ]
    trends = []
    for finding in figures.findings if len(shown) > 1 else []:
        points = [(survey, figures.rate(survey, finding.rate.condition)) for survey in shown]
        if any(rate.affected for _, rate in points):
            trends.append({"finding": finding, "points": points})
    return trends


def _thumbnail(previews: Previews, photo: Photo) -> str | None:
    try:
        pixels = previews.load(photo.fingerprint)
    except BadPhoto:
        return None
    scale = min(1.0, _THUMBNAIL / max(pixels.shape[:2]))
    small = resize(pixels, *(max(1, round(side * scale)) for side in pixels.shape[1::-1]))
    return "data:image/jpeg;base64," + base64.b64encode(encode_jpeg(small, 72)).decode()

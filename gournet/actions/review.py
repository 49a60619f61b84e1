"""Which photos most need a person's eye."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date

from gournet.db import photos, reports
from gournet.db.database import Connection
from gournet.db.photos import Filter, Photo
from gournet.domain.conditions import OTHER, UNSURE, title
from gournet.domain.rates import Status


def next_to_review(
    connection: Connection, orchard_id: int | None, skipped: Collection[int], count: int
) -> list[tuple[Photo, str]]:
    """Unlabelled photos, each with the reason for its place in the queue."""
    found: dict[int, tuple[Photo, str]] = {}
    for which, why in _priorities(connection, orchard_id):
        for photo in photos.find_photos(
            connection, replace(which, labelled=False), count + len(skipped)
        ):
            if photo.id not in skipped:
                found.setdefault(photo.id, (photo, why))
        if len(found) >= count:
            break
    return list(found.values())[:count]


def _priorities(connection: Connection, orchard_id: int | None) -> Iterator[tuple[Filter, str]]:
    latest, alerts = [], []
    for chosen, summary in reports.summaries(connection, orchard_id).items():
        if summary["survey"]:
            folder, first, last = summary["bounds"]
            survey = Filter(
                chosen,
                first and date.fromisoformat(first),
                last and date.fromisoformat(last),
                folder,
                False,
            )
            latest += [survey] * bool(summary["unsure"])
            for finding in summary["findings"]:
                if finding["status"] in (Status.ABOVE, Status.POSSIBLY) and finding["provisional"]:
                    alerts.append((finding["status"] != Status.ABOVE, finding["condition"], survey))
    for survey in latest:
        yield replace(survey, verdict=UNSURE), "The model is unsure"
    for _, condition, survey in sorted(alerts, key=lambda alert: alert[0]):
        yield replace(survey, verdict=condition), f"Behind the alert for {title(condition).lower()}"
    yield Filter(orchard_id, verdict=UNSURE), "The model is unsure"
    yield Filter(orchard_id, verdict=OTHER), "The model cannot name the damage"
    yield Filter(orchard_id), "Not checked yet"

"""Photos, leaves and the log as tables, made row by row as they are read."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from gournet.db import events, labels, models, orchards, photos, settings
from gournet.db.database import Database
from gournet.db.leaves import Leaf, ScoredLeaf, stream_photos
from gournet.db.selection import Selection
from gournet.domain.conditions import SEVERAL_LEAVES, UNUSABLE
from gournet.domain.layouts import Box
from gournet.domain.reasons import in_words
from gournet.domain.visits import spans


class Table(NamedTuple):
    columns: list[str]
    rows: Iterator[dict[str, Any]]  # they may also have `position`, for GeoJSON


# New columns go at the end, since programs may read them by their place.
_BEFORE_CHANCES = (
    "orchard survey path sha256 date date_source verdict top_class confidence decided_by "
    "gournet_class label model"
)
_AFTER_CHANCES = "block tree spot_check bad_clock reason reason_code leaves position_doubtful"


def photo_table(database: Database, which: Selection) -> Table:
    def rows() -> Iterator[dict[str, Any]]:
        with database.read() as connection:
            waiting = {i: leaf.label for i, leaf in labels.to_place(connection, which).items()}
        surveys = _Surveys(database, which)
        for leaves in stream_photos(database, which):
            photo = _photo_cells(leaves, surveys) | {
                "label_to_place": waiting.get(leaves[0].leaf.photo_id)
            }
            yield photo | (
                _leaf_cells(leaves[0]) if len(leaves) == 1 else {"verdict": SEVERAL_LEAVES}
            )

    return Table([*_photo_columns(database), "layout", "label_to_place"], rows())


def leaf_table(database: Database, which: Selection) -> Table:
    def rows() -> Iterator[dict[str, Any]]:
        surveys = _Surveys(database, which)
        for leaves in stream_photos(database, which):
            photo = _photo_cells(leaves, surveys)
            for scored in _counted(leaves):
                place = {"leaf": scored.leaf.number, **scored.leaf.box._asdict()}
                yield photo | _leaf_cells(scored) | place

    return Table([*_photo_columns(database), "leaf", *Box._fields, "layout"], rows())


def log_table(database: Database, which: Selection) -> Table:
    with database.read() as connection:
        chosen = orchards.all_orchards(connection, [which.orchard_id] if which.orchard_id else None)
        rows = [
            vars(event) | {"orchard": orchard.name, "date": str(event.day), "number": event.id}
            for orchard in chosen
            for event in events.events_of(connection, orchard.id, which.last_day)
            if event.day >= (which.first_day or event.day)
        ]
    return Table(["orchard", "date", "kind", "stage", "note", "author", "number"], iter(rows))


class _Surveys:
    """Each photo's orchard and survey, by name."""

    def __init__(self, database: Database, which: Selection) -> None:
        self._database, self._are_counted = database, not which.excluded
        self._orchards: dict[int, str] = {}
        self._visits: dict[tuple[int, date], str] = {}
        with database.read() as connection:
            self._policy = settings.policy(connection)

    def of(self, leaf: Leaf) -> tuple[str, str | None]:
        is_in_one = self._are_counted and not leaf.spot_check
        is_in_a_visit = is_in_one and not leaf.survey_folder
        key = leaf.orchard_id, leaf.day
        # Photos may arrive during an export, so a day that is not known is read again.
        if leaf.orchard_id not in self._orchards or (is_in_a_visit and key not in self._visits):
            self._read(leaf.orchard_id)
        survey = self._visits.get(key) if is_in_a_visit else leaf.survey_folder
        return self._orchards[leaf.orchard_id], survey if is_in_one else None

    def _read(self, orchard_id: int) -> None:
        with self._database.read() as connection:
            orchard = orchards.get_orchard(connection, orchard_id, removed=True)
            found = photos.survey_days(connection, orchard_id)
            published = orchards.published_visits(connection, orchard_id)
        self._orchards[orchard_id] = orchard.name
        days, folders = [day for name, day in found if not name], {name for name, _ in found}
        for span in spans(days, orchard.rules(self._policy).survey_period, published, folders):
            self._visits |= {(orchard_id, day): span.name for day in days if span.holds(day)}


def _photo_columns(database: Database) -> list[str]:
    with database.read() as connection:
        chances = [f"p_{name}" for name in models.known_classes(connection)]
    return [*_BEFORE_CHANCES.split(), *chances, *_AFTER_CHANCES.split()]


def _counted(leaves: list[ScoredLeaf]) -> list[ScoredLeaf]:
    """A sheet to retake has none, unless a person has labelled it."""
    return [scored for scored in leaves if scored.leaf.label or scored.leaf.verdict != UNUSABLE]


def _photo_cells(leaves: list[ScoredLeaf], surveys: _Surveys) -> dict[str, Any]:
    photo = leaves[0].leaf
    orchard, survey = surveys.of(photo)
    return {
        "orchard": orchard,
        "survey": survey,
        "path": photo.path,
        "sha256": photo.sha256,
        "date": photo.day.isoformat(),
        "date_source": photo.date_source,
        "model": photo.model,
        "block": photo.block,
        "tree": photo.tree,
        "spot_check": photo.spot_check,
        "bad_clock": photo.bad_clock,
        "leaves": len(_counted(leaves)),
        "layout": photo.layout,
        "position_doubtful": photo.position_doubtful,
        "position": None if photo.latitude is None else [photo.longitude, photo.latitude],
    }


def _leaf_cells(scored: ScoredLeaf) -> dict[str, Any]:
    leaf = scored.leaf
    return {
        "verdict": leaf.verdict,
        "top_class": scored.top_class,
        "confidence": leaf.confidence,
        "decided_by": scored.decided_by,
        "gournet_class": scored.gournet_class,
        "label": leaf.label,
        "model": leaf.model,
        "reason": in_words(leaf.reason),
        "reason_code": leaf.reason,
        **{f"p_{name}": chance for name, chance in scored.probabilities.items()},
    }

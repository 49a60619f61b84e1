"""Photos and prevalence as CSV, JSON or GeoJSON, written as they are read."""

import csv
import json
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from gournet.db import facts, models, orchards
from gournet.db.database import Database
from gournet.db.photos import Filter, stream_photos
from gournet.domain.surveys import survey_name
from gournet.reports.figures import read_figures

Table = tuple[list[str], Iterator[list[Any]]]  # column names, and rows

_PHOTO = (
    "orchard survey path sha256 date date_source verdict top_class confidence decided_by "
    "gournet_class label model"
)
_PHOTO_EXTRAS = "block tree spot_check bad_clock reason"
_PREVALENCE = "orchard survey condition leaves unsure affected rate low high basis"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "'")


def photo_table(database: Database, which: Filter, *, positions: bool = False) -> Table:
    with database.read() as connection:
        classes = models.known_classes(connection)
    columns = [*_PHOTO.split(), *(f"p_{name}" for name in classes), *_PHOTO_EXTRAS.split()]

    def rows() -> Iterator[list[Any]]:
        homes: dict[int, Any] = {}
        for p, answer in stream_photos(database, which):
            if p.orchard_id not in homes:
                with database.read() as connection:
                    policy, known = (
                        facts.policy(connection),
                        orchards.all_orchards(connection, removed=True),
                    )
                homes = {o.id: (o.name, o.rules(policy).survey_period) for o in known}
            orchard, period = homes[p.orchard_id]
            survey = None if p.spot_check else survey_name(p.survey_folder, p.day, period)
            yield [
                *(orchard, survey, p.path, p.sha256, p.day.isoformat(), p.date_source, p.verdict),
                *(
                    answer.top_class,
                    p.confidence,
                    answer.decided_by,
                    answer.gournet_class,
                    p.label,
                    p.model,
                ),
                *map(answer.probabilities.get, classes),
                *(p.block, p.tree, p.spot_check, p.bad_clock, p.reason),
                *((p.longitude, p.latitude) if positions else ()),
            ]

    return columns, rows()


def prevalence_table(database: Database, which: Filter) -> Table:
    """A survey that touches the dates is given whole: part of one has no meaningful rate."""

    def rows() -> Iterator[list[Any]]:
        with database.read() as connection:
            policy = facts.policy(connection)
            chosen = orchards.all_orchards(
                connection, [which.orchard_id] if which.orchard_id else None
            )
        for orchard in chosen:
            with database.read() as connection:
                figures = read_figures(connection, orchard, policy)
            for survey in figures.surveys:
                if (which.first_day or survey.last_day) > survey.last_day or (
                    which.last_day or survey.first_day
                ) < survey.first_day:
                    continue
                for condition in figures.conditions:
                    r = figures.rate(survey, condition)
                    shares = [None if v is None else round(v, 6) for v in (r.rate, r.low, r.high)]
                    yield [
                        orchard.name,
                        survey.name,
                        condition,
                        r.leaves,
                        r.unsure,
                        r.affected,
                        *shares,
                        r.basis,
                    ]

    return _PREVALENCE.split(), rows()


def write_csv(table: Table, out: TextIO) -> None:
    out.write("\ufeff")  # without this mark, Excel misreads every accent
    writer = csv.writer(out)
    writer.writerow(table[0])
    writer.writerows([as_text(v) if type(v) is str else v for v in row] for row in table[1])


def as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def write_json(table: Table, out: TextIO) -> None:
    _write_array((dict(zip(table[0], row, strict=True)) for row in table[1]), out)


def write_geojson(table: Table, out: TextIO) -> None:
    """For a photo table with positions. A photo without one has a null geometry."""
    features = (
        {
            "type": "Feature",
            "geometry": None if row[-1] is None else {"type": "Point", "coordinates": row[-2:]},
            "properties": dict(zip(table[0], row[:-2], strict=True)),
        }
        for row in table[1]
    )
    out.write('{"type": "FeatureCollection", "features": ')
    _write_array(features, out)
    out.write("}\n")


def _write_array(items: Iterable[dict[str, Any]], out: TextIO) -> None:
    out.write("[")
    for i, item in enumerate(items):
        out.write((",\n" if i else "\n") + json.dumps(item))
    out.write("\n]\n")


WRITERS = {"csv": write_csv, "json": write_json, "geojson": write_geojson}

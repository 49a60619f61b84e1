"""Write a table as CSV, JSON or GeoJSON."""

import csv
import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TextIO

from gournet.reports.exports import Table

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "'")


def write_csv(table: Table, out: TextIO) -> None:
    out.write("\ufeff")  # without this mark, Excel misreads every accent
    writer = csv.writer(out)
    writer.writerow(table.columns)
    writer.writerows(
        [_as_text(cell) if type(cell) is str else cell for cell in map(row.get, table.columns)]
        for row in table.rows
    )


def write_json(table: Table, out: TextIO) -> None:
    _write_array((_properties(table, row) for row in table.rows), out)


def write_geojson(table: Table, out: TextIO) -> None:
    """A row without a position has a null geometry."""
    features = (
        {
            "type": "Feature",
            "geometry": row["position"] and {"type": "Point", "coordinates": row["position"]},
            "properties": _properties(table, row),
        }
        for row in table.rows
    )
    out.write('{"type": "FeatureCollection", "features": ')
    _write_array(features, out)
    out.write("}\n")


@lru_cache(maxsize=1024)  # most cells repeat
def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def _properties(table: Table, row: dict[str, Any]) -> dict[str, Any]:
    return {column: row.get(column) for column in table.columns}


def _write_array(items: Iterable[dict[str, Any]], out: TextIO) -> None:
    out.write("[")
    for i, item in enumerate(items):
        out.write((",\n" if i else "\n") + json.dumps(item))
    out.write("\n]\n")


WRITERS = {"csv": write_csv, "json": write_json, "geojson": write_geojson}

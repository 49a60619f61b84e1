"""Export tables. This only reads."""

from collections.abc import Callable
from datetime import date

from gournet.actions.installation import Installation
from gournet.db import orchards
from gournet.db.database import Database
from gournet.db.selection import Selection
from gournet.domain.regions import Period
from gournet.reports import exports, rate_exports
from gournet.reports.exports import Table
from gournet.reports.table_formats import WRITERS
from gournet.runtime.errors import UsageError

_TABLES: dict[str, Callable[[Database, Selection], Table]] = {
    "photos": exports.photo_table,
    "leaves": exports.leaf_table,
    "prevalence": rate_exports.prevalence_table,
    "log": exports.log_table,
}


def export_table(
    site: Installation,
    name: str,
    orchard: str | None = None,
    first_day: date | None = None,
    last_day: date | None = None,
    *,
    excluded: bool = False,
    form: str = "csv",
    by_region: Period | None = None,
) -> Table:
    if name not in _TABLES or form not in WRITERS:
        raise UsageError("no such table or format")
    if name in ("prevalence", "log") and form == "geojson":
        raise UsageError("only photos have positions; use csv or json")
    if name == "prevalence" and excluded:
        raise UsageError("excluded photos have no rates")
    if by_region and name != "prevalence":
        raise UsageError("only prevalence can be given by region")
    if first_day and last_day and first_day > last_day:
        raise UsageError("the first day (--from) is after the last (--to)")
    with site.database.read() as connection:
        orchard_id = orchards.find_orchard(connection, orchard).id if orchard else None
    which = Selection(orchard_id, first_day, last_day, excluded=excluded)
    if by_region:
        return rate_exports.region_table(site.database, which, by_region)
    return _TABLES[name](site.database, which)

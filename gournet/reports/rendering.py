"""The Jinja2 environment. Everything is escaped, so users' names stay text."""

from functools import cache
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from gournet.domain.conditions import title
from gournet.reports import charts, headline, wording

FILTERS = {
    "percent": wording.percent,
    "counted": wording.counted,
    "long_date": wording.long_date,
    "short_date": wording.short_date,
    "age": wording.age,
    "listed": wording.listed,
    "named": title,
    "number": "{:,}".format,
    "path_part": lambda name: quote(name, safe=""),
}
GLOBALS = {
    "STATUS_WORDS": headline.STATUS_WORDS,
    "STATUS_MARKS": headline.STATUS_MARKS,
    "axis_end": charts.axis_end,
}


def loader() -> PackageLoader:
    return PackageLoader("gournet.reports")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(FILTERS)
    environment.globals.update(GLOBALS)
    return environment

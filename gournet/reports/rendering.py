"""The Jinja2 environment. Everything is escaped, so users' names stay text."""

from functools import cache
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from gournet.domain.uploads import as_sent
from gournet.reports import headline, languages, step_words, wording

FILTERS = {
    "percent": wording.percent,
    "counted": wording.counted,
    "leaves": wording.leaves,
    "number": wording.number,
    "long_date": wording.long_date,
    "short_date": wording.short_date,
    "date_as": wording.date_as,
    "age": wording.age,
    "listed": wording.listed,
    "conditions_listed": wording.conditions_listed,
    "named": wording.named,
    "level": wording.level,
    "medium_date": wording.medium_date,
    "translated": languages.translated,
    "status_words": headline.status_words,
    "event_words": step_words.event_words,
    "stage_words": step_words.stage_words,
    "as_sent": as_sent,
    "path_part": lambda name: quote(name, safe=""),
}
GLOBALS = {"STATUS_MARKS": headline.STATUS_MARKS}


def loader() -> PackageLoader:
    return PackageLoader("gournet.reports")


def render(template: str, view: object) -> bytes:
    return _environment().get_template(template).render(view=view).encode()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=loader(),
        autoescape=True,
        undefined=StrictUndefined,
        lstrip_blocks=True,  # no trim_blocks: the line breaks keep sentences apart
        auto_reload=False,
    )
    languages.install(environment)
    environment.filters.update(FILTERS)
    environment.globals.update(GLOBALS)
    return environment

"""Words in the reader's language, from the gettext catalogues in `locale`."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel import Locale
from jinja2 import Environment
lazy from babel.messages import mofile, pofile

CATALOGUES = Path(__file__).with_name("locale")
_LANGUAGE = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    with _LANGUAGE.set(language):
        yield


def language() -> str:
    return _LANGUAGE.get()


@cache
def locale_of(language: str) -> Locale:
    return Locale("en", "GB") if language == "en" else Locale(language)


def translated(text: str) -> str:
    return _catalogue(language()).gettext(text)


def install(environment: Environment) -> None:
    def plural(one: str, many: str, count: int) -> str:
        return _catalogue(language()).ngettext(one, many, count)

    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(translated, plural, newstyle=True)  # type: ignore[attr-defined]
    environment.globals["language"] = language


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled here, so that a corrected `.po` file needs no build step."""
    if language == "en":
        return gettext.NullTranslations()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)

"""Words in the reader's language, from the gettext catalogues in `locale`."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from babel import Locale
from babel.numbers import format_decimal
from jinja2 import Environment
lazy from babel.messages import mofile, pofile

from gournet.domain.policy import Language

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


def language_names() -> dict[str, str]:
    return {code: str(locale_of(code).language_name).capitalize() for code in get_args(Language)}


def translated(text: str, /, **blanks: object) -> str:
    words = _catalogue(language()).gettext(text)
    return words % blanks if blanks else words


def plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The blank `num` is the count."""
    return _plural_form(one, many, count) % (blanks | {"num": number(count)})


def number(count: int) -> str:
    return _number_in(language(), count)


def install(environment: Environment) -> None:
    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(translated, _plural_form, newstyle=True)  # type: ignore[attr-defined]
    environment.globals.update(language=language, ngettext=plural)


def _plural_form(one: str, many: str, count: int) -> str:
    return _catalogue(language()).ngettext(one, many, count)


@lru_cache(maxsize=4096)
def _number_in(language: str, count: int) -> str:
    return format_decimal(count, locale=locale_of(language))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled here, so that a corrected `.po` file needs no build step."""
    if language == "en":
        return gettext.NullTranslations()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)

"""The catalogues, and the pages that use them."""

import re
from pathlib import Path
from typing import get_args

import pytest
from babel.messages import extract, pofile

import gournet
from gournet.actions import orchards
from gournet.actions.settings import set_settings
from gournet.domain.policy import Language
from gournet.domain.reasons import Reason, in_words
from gournet.reports.languages import CATALOGUES
from tests.support.photos import sheet
from tests.test_uploads import Phone

FOR_REVIEWERS = Reason.BORDERLINE, Reason.NO_SECOND_OPINION, Reason.NO_PREVIEW


@pytest.fixture(scope="module")
def wanted():
    methods = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
    keywords = extract.DEFAULT_KEYWORDS | {"translated": None, "LimitReached": None}
    found = extract.extract_from_dir(Path(gournet.__file__).parent, methods, keywords=keywords)
    reasons = {in_words(reason) for reason in Reason if reason not in FOR_REVIEWERS}
    return {one[2] if isinstance(one[2], str) else one[2][0] for one in found} | reasons


@pytest.mark.parametrize("language", get_args(Language)[1:])
def test_a_catalogue_has_every_string_with_its_blanks_and_no_other(wanted, language):
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        messages = [message for message in pofile.read_po(file, abort_invalid=True) if message.id]
    assert {m.id[0] if m.pluralizable else m.id for m in messages} == wanted
    for message in messages:
        blanks = set(re.findall(r"%\(\w+\)s", str(message.id)))
        for text in message.string if message.pluralizable else [message.string]:
            assert text and set(re.findall(r"%\(\w+\)s", text)) == blanks, message.id


def test_a_scouts_page_is_in_its_orchards_language_and_no_other_page_is(farm):
    for name in ("north", "south"):
        orchards.add_orchard(farm.site, name)
    set_settings(farm.site, {"language": "ES"}, "north", "tester")
    phone, other = Phone(farm), Phone(farm, "south")
    key = phone.send(sheet(1))
    farm.work()
    assert '<html lang="es">' in phone.client.get(phone.link).text
    assert "Faltan 19 árboles" in phone.sees(key) and "Árbol 1" in phone.sees(key)
    assert phone.piece("z" * 24, b"%PDF").json["refused"] == "un documento PDF"
    assert '<html lang="en">' in other.client.get(other.link).text

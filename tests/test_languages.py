"""The catalogues, and the pages that use them."""

import re

import pytest

from gournet.actions import orchards
from gournet.actions.settings import set_settings
from tests.support import catalogues
from tests.support.photos import sheet
from tests.test_uploads import Phone


@pytest.fixture(scope="module")
def wanted():
    return set(catalogues.wanted())


@pytest.mark.parametrize("language", catalogues.LANGUAGES)
def test_a_catalogue_has_every_string_with_its_blanks_and_no_other(wanted, language):
    messages = [message for message in catalogues.read(language) if message.id]
    assert {message.id for message in messages} == wanted
    for message in messages:
        blanks = set(re.findall(r"%\(\w+\)s", str(message.id)))
        for text in message.string if message.pluralizable else [message.string]:
            assert text and set(re.findall(r"%\(\w+\)s", text)) == blanks, message.id
            assert "%" not in re.sub(r"%\(\w+\)s", "", text), message.id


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

"""The catalogues, and the pages that use them."""

import re
from pathlib import Path

import pytest

from gournet.actions import orchards
from gournet.actions.log import add_entry
from gournet.actions.settings import set_settings
from gournet.domain.events import EventKind, Stage
from tests.support import catalogues
from tests.support.farm import text
from tests.support.history import store, survey
from tests.support.photos import sheet
from tests.support.visitor import Visitor
from tests.test_findings import ago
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
        for words in message.string if message.pluralizable else [message.string]:
            assert words and set(re.findall(r"%\(\w+\)s", words)) == blanks, message.id
            assert "%" not in re.sub(r"%\(\w+\)s", "", words), message.id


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


@pytest.mark.parametrize("language", ["bn", "hi"])
def test_nothing_that_a_grower_or_scout_reads_is_left_in_english(farm, language):
    """In these scripts, any English word stands out."""
    farm.configure(language=language)
    survey(
        farm,
        "0/block-1",
        {"bacterial_canker": 4, "unsure": 1},
        trees=6,
        taken=ago(9),
        position=(1, 2),
    )
    survey(farm, "0/block-1", {"other": 4, "sooty_mould": 5}, trees=6, taken=ago(3))
    store(farm, "0/spot-check", {"die_back": 1}, taken=ago(2))
    store(farm, "0", {"not_a_leaf": 2}, taken=ago(0))
    add_entry(farm.site, "0", EventKind.SPRAY, "tester", day=ago(8).date())
    add_entry(farm.site, "0", EventKind.STAGE, "tester", stage=Stage.FLOWERING)
    farm.report("0")
    visitor, grower, scout = Visitor(farm), farm.link("0", "grower"), farm.link("0", "scout")
    paths = [grower + page for page in ("", "index.html", "photos")] + [scout, scout + "guide"]
    pages = [visitor.get(path).text for path in paths] + [farm.page("0", "index.html")]
    words = set(
        re.findall(r"\b[a-z]{3,}\b", " ".join(text(page.replace("<", " <")) for page in pages))
    )
    assert words <= {"gournet", "jpg", "tree", "spot", "check", "nbsp", "theobromae"}


def test_the_printed_guide_is_the_one_in_the_docs(farm):
    written = (Path(__file__).parents[1] / "docs/scouts.md").read_text()
    written = re.sub(r"[*`]", "", written).replace("'", "’")
    body = farm.run("guide").stdout.partition("<main>")[2]
    parts = re.findall(r"<(?:li|p|h\d|figcaption)>(.*?)</(?:li|p|h\d|figcaption)>", body)
    assert len(parts) > 15 and [part for part in map(text, parts) if part not in written] == []

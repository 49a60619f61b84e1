"""Who may see and do what."""

import re

import pytest

from gournet.actions import links, orchards
from tests.support.photos import jpeg
from tests.support.visitor import Visitor
from tests.test_uploads import Phone

OPEN_TO_ALL = ("/login", "/static/site.css")


@pytest.fixture
def two(either):
    """The first of everything belongs to the orchard `private`."""
    either.drop("private/a.jpg", jpeg(1))
    either.work()
    either.drop("other/a.jpg", jpeg(2))
    either.work()
    either.report("private"), either.report("other")
    either.values["password"] = "long enough"
    return either


def every_request(app, secret, key):
    values = {"secret": secret, "who": secret, "key": key, "slug": "private", "page": "latest"}
    values |= {"day": "latest", "filename": "site.css", "kind": "backup", "name": "x"}
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<id:\w+>", "1", rule.rule)
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda name: values[name[1]], path)
        yield from ((method, path) for method in rule.methods - {"HEAD", "OPTIONS"})


@pytest.mark.parametrize(
    ("orchard", "role"),
    [("private", "scout"), ("private", "grower"), ("other", "scout"), ("other", "grower"), (0, 0)],
)
def test_every_route_gives_each_role_its_own_and_nothing_else(two, orchard, role):
    key = Phone(two, "private").send(jpeg(3))
    two.work()
    link = two.link(orchard, role) if role else f"/nobody/{'0' * 32}/"
    visitor, before, walked = Visitor(two), two.rows(), 0
    token = re.search(r'name="token" value="(.*?)"', visitor.get("/login").text)[1]
    for method, path in every_request(visitor.app, link.split("/")[2], key):
        if (orchard, role, method) == ("private", "scout", "POST") and path.startswith(link):
            continue  # they may take their own photo out
        query = {"keys": key, "name": "a.jpg", "size": 9, "offset": 0}
        answer = visitor.client.open(
            path, method=method, query_string=query, headers={"X-CSRFToken": token}
        )
        walked += 1
        if path in OPEN_TO_ALL:
            assert "private" not in answer.text
        elif not path.startswith(link):
            assert answer.status_code == 404 or answer.location.startswith("/login"), path
        elif orchard == "private":
            assert answer.status_code == 200 and b"/other" not in answer.data, path
        elif path.endswith((".jpg", "withdraw")):
            assert answer.status_code == 404, path
        else:
            assert answer.status_code == 200 and "private" not in answer.text, path
            assert f"{key}.jpg" not in answer.text and "photos/1.jpg" not in answer.text
    assert walked > 50 and two.rows() == before


def test_links_are_listed_and_revoked_and_only_their_hashes_are_kept(farm):
    farm.run("orchard", "add", "North")
    url = farm.run("orchard", "link", "north", "--for", "grower", "--note", "Asha").stdout.strip()
    path = url.removeprefix("http://localhost:8000")
    assert "Not scouted" in Visitor(farm).get(path).text
    assert path.split("/")[2].encode() not in farm.home.sqlite.read_bytes()
    farm.run("orchard", "revoke", 1)
    assert "Ask for a new one" in Visitor(farm).get(path).text
    assert re.fullmatch(
        r"1\tNorth\tgrower\trevoked\t.*\tAsha\n", farm.run("orchard", "links").stdout
    )


def test_a_link_that_lost_its_end_leads_on_or_says_so(two):
    link, visitor = two.link("other", "grower"), Visitor(two)
    assert "<h1>other</h1>" in visitor.get(link[:-1], follow_redirects=True).text
    assert "Ask for a new one" in visitor.get(link[:-4], follow_redirects=True).text


def test_a_merge_ends_a_growers_link_and_a_removal_suspends_any(two):
    paths = [two.link("other", "scout"), two.link("other", "grower"), two.link("private", "grower")]

    def working():
        return [Visitor(two).get(path).status_code == 200 for path in paths]

    orchards.rename_orchard(two.site, "private", "renamed")
    assert working() == [True, True, True]
    orchards.merge_orchards(two.site, "other", "renamed")
    assert working() == [True, False, True]
    assert [one.state for one in links.list_links(two.site, "renamed")][1] == "ended by a merge"
    orchards.set_removed(two.site, "renamed", removed=True)
    assert working() == [False, False, False]

"""The names under which the pages answer."""

from tests.support.visitor import Visitor


def test_only_the_allowed_names_are_answered_and_they_still_ask_for_the_password(make_farm):
    farm = make_farm(password="long enough", allowed_hosts="Mango.example, second.example")
    visitor = Visitor(farm)

    def code(host, path="/login"):
        return visitor.get(path, headers={"Host": host}).status_code

    for host in ("mango.example", "MANGO.example:8000", "second.example", "localhost"):
        assert (code(host), code(host, "/")) == (200, 302), host
    for host in ("third.example", "www.mango.example", "mango.example.org", "example"):
        assert code(host) == 400, host


def test_allowed_names_need_a_password(make_farm):
    farm = make_farm(allowed_hosts="mango.example")
    assert Visitor(farm).get("/", headers={"Host": "mango.example"}).status_code == 400
    assert "set GOURNET_PASSWORD" in farm.run("serve", code=2).stderr

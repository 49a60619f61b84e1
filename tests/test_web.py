"""The review pages' guards and logic. test_browser.py drives them in Chromium."""

import pytest

from gournet.db import labels
from tests.support.history import store
from tests.support.photos import jpeg
from tests.support.visitor import Visitor


def anthracnose(farm):
    return farm.rate("north", "anthracnose")


def test_foreign_hosts_cross_site_posts_and_large_requests_are_refused(farm):
    store(farm, "north", {"healthy": 1})
    visitor = Visitor(farm)
    assert visitor.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
    assert visitor.post("/labels", leaf="1", label="other", token="wrong").status_code == 403
    assert (
        visitor.post(
            "/labels", {"Sec-Fetch-Site": "cross-site"}, leaf="1", label="other"
        ).status_code
        == 403
    )
    assert visitor.post("/labels", leaf="1", label="x" * 100_000).status_code == 413
    assert visitor.post("/labels", leaf="1", label="nonsense").status_code == 400
    assert farm.rows()[0]["label"] is None
    assert visitor.post("/undo", back="//elsewhere.example").location == "/"


def test_only_photos_by_id_and_reports_are_served(farm):
    farm.drop("north/a.jpg", jpeg(1))
    farm.work()
    visitor = Visitor(farm)
    assert visitor.get("/leaves/1.jpg").data.startswith(b"\xff\xd8")
    assert visitor.get("/reports/north/latest.html").status_code == 200
    (farm.settings.home / "private.html").write_text("private")
    for path in (
        "/leaves/2.jpg",
        "/leaves/north/a.jpg",
        f"/leaves/{10**30}.jpg",
        "/reports/../private.html",
        "/audits/1",
    ):
        assert visitor.get(path).status_code == 404
    assert visitor.get("/photos?from=yesterday").status_code == 400


def test_a_password_guards_every_page_and_guesses_are_limited(farm):
    store(farm, "north", {"healthy": 1})
    farm.values["password"] = "long enough"
    visitor = Visitor(farm)
    for path in ("/", "/progress", "/leaves/1.jpg", "/reports/north/latest.html"):
        assert visitor.get(path).location.startswith("/login")
    assert visitor.post("/labels", leaf="1", label="other").location.startswith("/login")
    assert visitor.post("/login", name="Asha", password="long enough").status_code == 303
    assert visitor.get("/").status_code == 200

    guesser = Visitor(farm)
    codes = [
        guesser.post("/login", password=guess).status_code for guess in [*"abcde", "long enough"]
    ]
    assert codes == [401] * 5 + [429]


def test_unsure_photos_and_those_behind_an_alert_come_first(either):
    store(either, "north", {"unsure": 1, "anthracnose": 30, "healthy": 30})
    either.report("north")
    visitor = Visitor(either)
    assert "The model is unsure" in visitor.get("/review").text
    visitor.post("/labels", leaf=visitor.shown_leaf("/review"), label="healthy")
    assert "Behind the alert for anthracnose" in visitor.get("/review").text


def test_labels_override_the_model_and_keep_their_history(either):
    store(either, "north", {"anthracnose": 2, "unsure": 1})
    visitor = Visitor(either)
    visitor.post("/login", name="tester")
    visitor.post("/labels", leaf=["1:anthracnose", "2:anthracnose", "3:unsure"], label="confirm")
    visitor.post("/login", name="Asha")
    visitor.post("/labels", leaf="1", label="healthy")
    assert anthracnose(either)["affected"] == 1
    visitor.post("/undo")
    assert [row["label"] for row in either.rows()] == ["anthracnose", "anthracnose", None]
    with either.database.read() as connection:
        history = [
            (entry.label, entry.author, entry.undone) for entry in labels.history(connection, 1)
        ]
    assert history == [("healthy", "Asha", True), ("anthracnose", "tester", False)]


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("", 60),
        ("verdict=other", 3),
        ("orchard=2&to=2026-12-01", 3),
        ("from=2026-12-02", 0),
        ("skip=60", 13),
    ],
)
def test_the_browser_filters(farm, query, count):
    store(farm, "north", {"healthy": 70})
    store(farm, "south", {"other": 3})
    assert Visitor(farm).get(f"/photos?{query}").text.count("<figure>") == count

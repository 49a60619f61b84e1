"""Several people review at once, and sessions come and go."""

import io
from datetime import datetime

import numpy as np
from PIL import Image

from gournet.actions.labels import label_leaves
from gournet.photos.decode import encode_jpeg
from tests.support.farm import text
from tests.support.history import store
from tests.support.photos import pixels
from tests.support.visitor import Visitor


def two_people(farm):
    people = [asha := Visitor(farm), Visitor(farm, beside=asha)]
    for person, name in zip(people, ("Asha", "Ben"), strict=True):
        person.post("/login", name=name)
    return people


def labels(farm):
    return [row["label"] for row in farm.rows()]


def test_two_reviewers_get_different_leaves(either):
    store(either, "north", {"healthy": 8})
    people = two_people(either)
    for _ in range(4):
        for person, page in [(person, person.get("/review").text) for person in people]:
            person.submit(page, "/labels", label="other")
    assert labels(either) == ["other"] * 8


def test_a_label_given_since_the_page_loaded_is_never_replaced_unseen(either):
    store(either, "north", {"healthy": 3})
    asha, ben = two_people(either)
    one, grid = asha.get("/review?leaf=1").text, asha.get("/photos").text
    ben.post("/labels", leaf=1, label="die_back")
    shown = asha.submit(one, "/labels", label="other").text
    assert "Ben has just labelled a leaf die back" in shown
    asha.submit(grid, "/labels", leaf=["1:healthy", "2:healthy"], label="confirm")
    assert labels(either) == ["die_back", "healthy", None]
    asha.submit(shown, "/labels", label="other")
    assert labels(either)[0] == "other"


def test_two_auditors_answers_are_all_kept_and_undo_takes_only_ones_own(either):
    store(either, "north", {"healthy": 60})
    asha, ben = two_people(either)
    audit = asha.start_audit("north")
    for _ in range(5):
        theirs = [person.shown_leaf(audit) for person in (asha, ben)]
        ben.post(audit, leaf=theirs[1], label="other")
        asha.post(audit, leaf=theirs[0], label="healthy")
    ben.post("/undo")
    assert [labels(either).count(label) for label in ("healthy", "other")] == [5, 4]


def test_start_continues_an_audit_and_a_further_one_must_be_asked_for(farm):
    store(farm, "north", {"healthy": 40})
    first = (visitor := Visitor(farm)).start_audit("north")
    store(farm, "north", {"healthy": 40})
    assert visitor.post("/orchards/1/audits", survey="2026-12-01").location == first
    assert visitor.start_audit("north") != first


def test_undo_says_what_it_will_undo_and_what_it_did(farm):
    store(farm, "north", {"healthy": 39})
    store(farm, "south", {"healthy": 2})
    visitor = Visitor(farm)
    visitor.post("/labels", leaf=[f"{i}:healthy" for i in range(1, 40)], label="confirm")
    visitor.get("/photos")
    page = visitor.get("/review?orchard=2").text
    assert "Undo 39 leaves as healthy, in north" in text(page)
    visitor.post("/labels", leaf=40, label="other")  # in another tab
    assert "Undone: 39 leaves as healthy, in north" in visitor.submit(page, "/undo", action=1).text
    assert labels(farm) == [None] * 39 + ["other", None]


def test_photos_are_filtered_by_outcome_in_date_order_and_the_filter_is_kept(either):
    for day in (3, 9, 1):
        store(either, "north", {"die_back": 25, "healthy": 1}, datetime(2026, 12, day))
    label_leaves(either.site, {1: "healthy", 26: "die_back+other"}, "tester")
    visitor = Visitor(either)
    first, second = (visitor.get(f"/photos?verdict=die_back&skip={n}").text for n in (0, 60))
    assert "75 leaves, the latest first" in text(first)
    counts = [[page.count(f"</a>{day} Dec") for day in (9, 3, 1)] for page in (first, second)]
    assert counts == [[25, 25, 10], [0, 0, 15]] and first.index("9 Dec") < first.index("3 Dec")
    opened = first.partition('<figcaption><a href="')[2].partition('"')[0].replace("&amp;", "&")
    back = text(visitor.submit(visitor.get(opened).text, "/labels", label="healthy").text)
    assert "74 leaves" in back and "Labelled: 1 leaf as healthy" in back


def test_skipped_leaves_are_counted_and_can_be_gone_back_to(farm):
    store(farm, "north", {"healthy": 2})
    page = Visitor(farm).get("/review?skip=1.2").text
    assert "2 leaves are left" in page and 'href="/review?">Go back to the skipped' in page


def test_review_has_the_originals_detail_also_without_a_preview(farm):
    large = np.asarray(Image.fromarray(pixels(1)).resize((3000, 4000)))
    path = farm.drop("north/a.jpg", encode_jpeg(large, 80))
    farm.work()

    def size(address):
        return Image.open(io.BytesIO(Visitor(farm).get(address).data)).size

    assert size("/leaves/1/detail.jpg") == (3000, 4000)
    preview = next(farm.home.previews.glob("*/*"))
    preview.rename(aside := farm.folder / "preview")
    assert size("/leaves/1/detail.jpg") == (3000, 4000) and size("/leaves/1.jpg")[0] == 380
    aside.rename(preview), path.unlink()
    assert size("/leaves/1/detail.jpg")[0] < 400


def test_a_session_outlasts_a_restart_and_ends_with_signing_out_or_a_new_password(farm):
    store(farm, "north", {"healthy": 1})
    farm.values["password"] = "long enough"
    (before := Visitor(farm)).post("/login", name="Asha", password="long enough")
    page = before.get("/review").text

    def after_a_restart():
        (visitor := Visitor(farm)).client.set_cookie(
            "gournet", before.client.get_cookie("gournet").value
        )
        return visitor

    (after := after_a_restart()).submit(page, "/labels", label="other")
    assert "Other damage, by Asha" in after.get("/review?leaf=1").text
    after.submit(after.get("/login").text, "/logout")
    assert after.get("/").status_code == 302
    farm.values["password"] = "another password"
    assert after_a_restart().get("/").status_code == 302


def test_the_overview_lists_an_orchard_as_soon_as_it_has_photos(farm):
    store(farm, "north", {"healthy": 2})
    assert "north Nothing until the new photos have been read. ? Nothing is known yet" in text(
        Visitor(farm).get("/").text
    )


def test_two_people_edit_settings_without_undoing_each_other(farm):
    store(farm, "north", {"healthy": 1})
    asha, ben = two_people(farm)
    pages = [person.get("/settings").text for person in (asha, ben)]
    same = {"timezone": "UTC"}
    asha.submit(pages[0], "/settings", **same, report_time="6:30")
    refused = ben.submit(pages[1], "/settings", **same, recipients="nobody", overdue_days=4).text
    assert "not an e-mail address" in refused and 'value="4"' in refused
    ben.submit(refused, "/settings", **same, **{"action_levels.die_back": "15"})
    policy = farm.policy
    assert (str(policy.report_time), policy.action_levels) == ("06:30:00", {"die_back": 0.15})

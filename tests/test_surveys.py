"""Which photos make a survey, when it was, and what people may decide about that."""

import os
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gournet.domain.survey_names import last_day_named
from gournet.domain.visits import spans
from tests.support.history import store
from tests.support.photos import jpeg
from tests.support.visitor import Visitor

SUNDAY = datetime(2026, 12, 6, 9)
some_days = st.sets(st.integers(0, 40).map(lambda n: date(2026, 12, 1) + timedelta(n)), min_size=1)


def dates(farm):
    return [(row["date"], row["date_source"]) for row in farm.rows()]


def test_a_visit_over_the_weekend_is_one_survey_and_keeps_its_name(either):
    store(either, "north/block-a", {"anthracnose": 100}, SUNDAY)
    store(either, "north/block-b", {"healthy": 100}, SUNDAY + timedelta(1))
    assert "anthracnose (50% of leaves)" in either.words("north")
    store(either, "north", {"healthy": 1}, SUNDAY - timedelta(1))
    store(either, "north", {"healthy": 1}, SUNDAY + timedelta(7))
    assert {row["survey"] for row in either.rows()} == {"2026-12-06", "2026-12-13"}
    assert either.rows("prevalence")[0]["first_day"] == "2026-12-05"


def test_daily_scouting_is_cut_every_seven_days_and_a_late_day_recuts_nothing():
    days = [date(2026, 12, 2) + timedelta(n) for n in range(16)]
    visits = spans(days, "visit")
    assert [visit.name for visit in visits] == ["2026-12-02", "2026-12-09", "2026-12-16"]
    assert spans([date(2026, 12, 1), *days], "visit", visits)[1:] == visits


@given(some_days, some_days, some_days)
def test_visits_hold_each_day_once_within_their_bounds_whatever_came_before(first, second, third):
    visits = []
    for days in (first, first | second, second | third):
        visits = spans(days, "visit", visits)
        assert all(sum(visit.holds(day) for visit in visits) == 1 for day in days)
        assert all((visit.last_day - visit.first_day).days < 7 for visit in visits)
        assert len({visit.name for visit in visits}) == len(visits)
        assert spans(days, "visit", visits) == visits


def test_a_corrected_camera_date_counts_though_an_old_copy_remains(either):
    for name in ("north/a.jpg", "south/a.jpg"):
        either.drop(name, jpeg(1, taken="2023:12:01 10:00:00"))
        either.work()
    either.drop("north/a.jpg", jpeg(1, taken="2026:12:01 10:00:00", offset="+00:00"))
    either.work()
    assert (dates(either), either.places()) == (
        [("2026-12-01", "exif")],
        [("north", "north/a.jpg")],
    )
    either.drop("south/a.jpg", jpeg(1))
    either.work()
    assert dates(either) == [("2026-12-01", "exif")]


def test_photos_follow_their_orchards_zone_after_their_files_are_gone(either):
    either.drop("north/a.jpg", jpeg(1, taken="2026:12:01 23:00:00", offset="+00:00"))
    either.drop("north/b.jpg", jpeg(2, taken="2026:12:01 23:00:00"))
    (either.photos / "south").mkdir()
    either.work()
    (either.photos / "north/a.jpg").unlink()
    either.work()
    either.configure(orchards={"north": {"timezone": "Asia/Dhaka"}})
    assert [day for day, _ in dates(either)] == ["2026-12-02", "2026-12-01"]
    either.run("orchard", "merge", "north", "south")
    assert [day for day, _ in dates(either)] == ["2026-12-01", "2026-12-01"]


@pytest.mark.parametrize(
    ("names", "days_ago", "is_known"),
    [
        (["rainy", "cold", "dry"], [60, 30, 0], True),
        (["nov-2024", "dec-2024", "jan-2025"], [0, 0, 0], True),
        (["15.11.2024", "12-28-2024", "02.01.2025"], [0, 0, 0], True),
        (["week-51", "week-52", "week-1"], [0, 0, 0], False),
        (["8", "9", "10"], [0, 0, 0], True),
        (["rainy", "cold", "dry"], [0, 0, 0], False),
    ],
)
def test_undated_surveys_are_ordered_by_any_evidence_or_else_it_is_said(
    farm, names, days_ago, is_known
):
    for seed, (name, age) in enumerate(zip(names, days_ago, strict=True)):
        path = farm.drop(f"north/survey-{name}/a.jpg", jpeg(seed))
        os.utime(path, (0, (datetime.now() - timedelta(age)).timestamp()))
    farm.work()
    words = farm.words("north")
    assert ("not known which survey is the latest" not in words) is is_known
    assert ("latest survey not known" not in Visitor(farm).get("/").text) is is_known
    assert f"Survey {names[-1]} " in words or not is_known


def test_a_month_in_a_name_is_the_last_one_before_the_photos_came():
    assert [last_day_named(name, date(2027, 1, 4)) for name in ("nov", "dec", "jan", "marsh")] == [
        date(2026, 11, 30),
        date(2026, 12, 31),
        date(2027, 1, 4),
        date(2027, 1, 4),
    ]


def test_a_date_that_a_person_sets_outlasts_moves_until_it_is_taken_back(either):
    path = either.drop("north/tree-1/a.jpg", jpeg(1, taken="2023:01:01 10:00:00"))
    either.drop("north/tree-10/a.jpg", jpeg(2, taken="2026:12:01 10:00:00"))
    either.work()
    done = either.run("photos", "date", "2026-12-02", "photos/north/tree-1/", "--author", "Asha")
    assert done.stdout == "1 photo dated 2026-12-02, 0 unchanged\n"
    assert "A person set the date of 1 photo" in either.page("north")
    path.rename(path.with_name("b.jpg"))
    either.work()
    assert dates(either) == [("2026-12-02", "person"), ("2026-12-01", "exif")]
    assert len({row["survey"] for row in either.rows()}) == 1
    assert "dated 2026-12-02 by Asha" in either.run("photos", "list", "b.jpg").stdout
    either.run("photos", "date", "auto", "--orchard", "north")
    assert dates(either)[0] == ("2023-01-01", "exif")


def test_a_path_that_was_used_again_means_the_photo_that_lies_there_now(farm):
    old = farm.drop("north/tree-1/a.jpg", jpeg(1, taken="2026:11:01 10:00:00"))
    farm.work()
    (farm.photos / "done").mkdir()
    old.parent.rename(farm.photos / "done/week-1")
    farm.drop("north/tree-1/a.jpg", jpeg(2, taken="2026:12:01 10:00:00"))
    farm.work()
    farm.run("photos", "date", "2026-12-02", "north/tree-1")
    assert [day for day, _ in dates(farm)] == ["2026-11-01", "2026-12-02"]
    farm.run("photos", "exclude", "photos/done/week-1")
    assert [day for day, _ in dates(farm)] == ["2026-12-02"]
    farm.run("photos", "exclude", "north/tree-1/a.jpg")
    assert dates(farm) == []


def test_a_visit_is_never_named_like_a_survey_folder(farm):
    store(farm, "north/survey-2026-12-06", {"healthy": 1})
    store(farm, "north", {"healthy": 1}, SUNDAY)
    for table in ("photos", "prevalence"):
        assert {row["survey"] for row in farm.rows(table)} == {"2026-12-06", "2026-12-06-2"}


def test_excluded_photos_count_nowhere_until_they_are_restored(farm):
    for seed in range(3):
        farm.drop(f"north/survey-{'bad' if seed else 'good'}/{seed}.jpg", jpeg(seed))
    farm.work()
    before = farm.rows()
    choice = ("--orchard", "north", "--survey", "Survey-Bad")
    assert "2 photos excluded" in farm.run("photos", "exclude", *choice).stdout
    farm.drop("north/again.jpg", jpeg(1))
    farm.work()
    assert [row["survey"] for row in farm.rows()] == ["good"]
    assert {row["survey"] for row in farm.rows("prevalence")} == {"good"}
    assert len(farm.rows(excluded=True)) == 2
    assert "Photos that a person excluded 2" in farm.words("north")
    farm.run("photos", "restore", *choice)
    assert farm.rows() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("exclude", "choose the photos"),
        ("exclude north/a.jpg north/none.jpg", "no photo has the path"),
        ("date 2099-01-01 north", "no photo can have been taken"),
    ],
)
def test_a_mistake_in_choosing_photos_changes_none(farm, arguments, words):
    farm.drop("north/a.jpg", jpeg(1))
    farm.work()
    before = farm.rows()
    assert words in farm.run("photos", *arguments.split(), code=2).stderr
    assert farm.rows() == before

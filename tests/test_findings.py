"""What a report leads with, the next step, and how orchards rank."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest

from gournet.actions.label_import import import_labels
from gournet.actions.labels import label_leaves
from gournet.actions.review import next_to_review
from gournet.actions.settings import set_settings
from gournet.db.leaves import find_leaves
from gournet.db.selection import Selection
from gournet.photos.previews import Previews
from gournet.reports.schedule import tick
from tests.support.farm import text
from tests.support.history import store, survey
from tests.support.photos import jpeg
from tests.support.visitor import Visitor

NOW = datetime.now(UTC).replace(tzinfo=None)


def ago(days):
    return NOW - timedelta(days=days)


def lead(farm, name="north"):
    return text(re.search(r'<section class="lead.*?</section>', farm.report(name), re.S)[0])


def overview(farm):
    tick(farm.database, farm.settings, time.time(), patience=0)
    return (farm.home.reports / "index.html").read_text()


def ranked(farm):
    return re.findall(r'latest.html"><b>(.*?)</b>', overview(farm))


def leaves_of(farm, name="north"):
    with farm.database.read() as connection:
        return find_leaves(connection, Selection(farm.orchard(name).id), None)


def test_the_damaged_share_comes_first_though_no_one_name_is_sure(farm):
    names = {"anthracnose": 9, "die_back": 8, "gall_midge": 6, "sooty_mould": 5, "healthy": 5}
    store(farm, "north", names | {("other", "anthracnose"): 20}, taken=NOW)
    words = lead(farm)
    assert words.startswith("▲ 90% of leaves are damaged. That is above the action level of 20%.")
    assert "Most likely cause: anthracnose" in words and "Next step: Act now." in words
    assert farm.rate("north", "any_damage")["status"] == "above"


def test_a_small_survey_that_is_all_sick_is_above_and_first(farm):
    survey(farm, "half", {"die_back": 5}, taken=NOW)
    survey(farm, "clean", {}, taken=NOW)
    store(farm, "small", {"anthracnose": 9, "other": 8, "unsure": 8}, taken=NOW)
    assert "Act now." in lead(farm, "small")
    assert ranked(farm) == ["small", "half", "clean"]


def test_a_small_visit_with_bad_news_takes_the_place_of_an_all_clear(either):
    survey(either, "north", {}, taken=ago(7))
    survey(either, "south", {}, taken=ago(7))
    store(either, "south", {"anthracnose": 28}, taken=NOW)
    assert lead(either, "south").startswith("▲ 100% of leaves are damaged.")
    assert ranked(either) == ["south", "north"]


def test_a_few_sick_leaves_end_an_all_clear_and_a_few_healthy_ones_end_no_alert(farm):
    survey(farm, "clean", {}, taken=ago(7))
    store(farm, "clean", {"anthracnose": 4}, taken=NOW)
    survey(farm, "sick", {"anthracnose": 5}, taken=ago(7))
    store(farm, "sick", {"healthy": 25}, taken=NOW)
    words = lead(farm, "clean")
    assert "✓" not in words and "Damaged: 4 of 4 leaves" in words and "Photograph 20" in words
    assert "Act now." in (words := lead(farm, "sick")) and "Damaged: 0 of 25 leaves" in words
    assert "✓ 0%" not in text(overview(farm))


def test_the_first_clean_trees_of_a_visit_end_no_alarm(farm):
    survey(farm, "north", {"anthracnose": 5}, trees=4, taken=ago(7))
    survey(farm, "north", {}, trees=3, taken=NOW)
    assert "Act now." in (words := lead(farm)) and "down from" not in words
    survey(farm, "north", {}, trees=12, first=4, taken=NOW)
    assert "down from 50% to 0%" in lead(farm)


def test_glaring_damage_on_a_few_trees_ranks_above_a_doubtful_share(farm):
    survey(farm, "doubtful", {"other": 2}, taken=NOW)
    survey(farm, "one-tree", {"anthracnose": 10}, trees=1, taken=NOW)
    store(farm, "fourteen", {"anthracnose": 14}, taken=NOW)
    assert ranked(farm) == ["fourteen", "one-tree", "doubtful"]
    assert "Act now." in lead(farm, "fourteen") and "Photograph 19 more" in lead(farm, "one-tree")


def test_sick_spot_checks_are_named_beside_an_all_clear(farm):
    survey(farm, "north", {}, taken=ago(2))
    store(farm, "north/spot-check", {"anthracnose": 12}, taken=NOW)
    assert "found 12 damaged leaves" in lead(farm)
    assert "12 damaged leaves in spot checks" in text(overview(farm))


def test_review_counts_down_the_leaves_that_the_step_asks_for(farm):
    survey(farm, "north", {"other": 2}, trees=3, taken=NOW)
    farm.report("north")
    visitor, path = Visitor(farm), f"/review?orchard={farm.orchard('north').id}"
    assert "6 damaged or unsure leaves of the latest survey are left" in text(
        visitor.get(path).text
    )
    for _ in range(6):
        visitor.submit(visitor.get(path).text, "/labels", label="die_back")
    assert "leaf of the latest survey is checked" in visitor.get(path).text


def test_a_small_visit_is_still_a_visit(farm):
    survey(farm, "north", {}, taken=ago(12))
    store(farm, "north", {"healthy": 25}, taken=ago(4))
    assert "overdue" not in lead(farm) + text(overview(farm))


def test_when_nothing_is_known_reports_say_so_and_why(farm):
    store(farm, "blurred", {("unsure", "die_back", None): 30}, taken=NOW)
    store(farm, "stones", {"not_a_leaf": 30}, taken=NOW)
    store(farm, "spots/spot-check", {"anthracnose": 30}, taken=NOW)
    farm.drop("broken/a.jpg", jpeg(1)[:900])
    farm.work()
    for name, why in (
        ("blurred", "Cause: blurred"),
        ("stones", "Cause: no mango leaf found"),
        ("spots", "only spot checks"),
        ("broken", "1 file came, and it could not be read"),
    ):
        words = lead(farm, name)
        assert "Nothing is known" in words and why in words and "%" not in words
        assert "Photograph" in words
    assert "Nothing is known of any orchard" in (words := text(overview(farm)))
    assert "Not scouted" not in words


def test_unsure_leaves_do_not_bias_the_share(either):
    store(either, "north", {"anthracnose": 20, "healthy": 7, ("unsure", "die_back", 0.1): 9})
    assert "58% of leaves are damaged" in lead(either)


def test_a_finding_that_rests_on_doubtful_leaves_shows_them_and_advises_nothing_drastic(farm):
    survey(farm, "north", {("unsure", "gall_midge"): 2}, taken=NOW)
    for leaf in leaves_of(farm):
        Previews(farm.home).save(leaf.picture, jpeg(1))
    finding = re.search(r'data-finding="gall_midge".*?</section>', farm.report("north"), re.S)[0]
    assert finding.count("<img") == 3 and "destroy" not in farm.words("north")
    assert "0 of 160" not in text(finding) and "Check the 40 doubtful leaves" in lead(farm)
    visitor = Visitor(farm)
    links = re.findall(r'class="for-staff" href="(.*?)"', finding)
    pages = [visitor.get(link.replace("&amp;", "&")).text for link in links]
    assert pages[0].count("/leaves/") == 40 and "The model is unsure" in pages[1]


@pytest.mark.parametrize("years", [-3, 3])
def test_one_misdated_photo_is_a_stray(farm, years):
    first = ago(4 * 365)
    survey(farm, "north", {"anthracnose": 1}, taken=first)
    survey(farm, "north", {"anthracnose": 5}, taken=first + timedelta(7))
    store(farm, "north", {"anthracnose": 1}, taken=first + timedelta(365 * years), leaves=25)
    page = farm.report("north")
    trend = re.search(r'<svg viewBox="0 0 260 116" role="img" aria-label="(.*?)"', page)[1]
    assert re.findall(r"(\d{4}): (\d+%)", trend) == [
        (str(first.year), "10%"),
        (str((first + timedelta(7)).year), "50%"),
    ]
    assert "50% of leaves are damaged" in text(page)


@pytest.mark.parametrize(("first", "second", "said"), [(1, 5, "up"), (5, 1, "down")])
def test_a_change_is_shown_for_as_long_as_its_survey_is_the_latest(farm, first, second, said):
    survey(farm, "north", {"gall_midge": first}, taken=ago(7))
    survey(farm, "north", {"gall_midge": second}, taken=NOW)
    for day in range(3):
        words = text(farm.report("north", time.time() + 86400 * day))
        assert f"Damaged leaves: {said} from {first}0% to {second}0%." in words
    assert f"damage and gall midge {said}" in text(overview(farm))


def test_naming_the_damage_in_one_survey_makes_no_fall_in_the_next(farm):
    unnamed = {"anthracnose": 2, ("other", "anthracnose"): 3}
    survey(farm, "north", unnamed, taken=ago(7))
    named = {leaf.id: "anthracnose" for leaf in leaves_of(farm) if leaf.verdict == "other"}
    label_leaves(farm.site, named, "tester")
    survey(farm, "north", unnamed, taken=NOW)
    assert "Since the survey before" not in lead(farm)


def test_one_wrong_verdict_affects_no_orchard_and_a_small_sick_one_counts(farm):
    for name in ("a", "b"):
        survey(farm, name, {}, taken=NOW)
        store(farm, f"{name}/tree-1", {"die_back": 1}, taken=NOW)
    store(farm, "c", {"die_back": 12}, taken=NOW)
    row = re.search(r'data-condition="die_back".*?orchards?</small>', overview(farm), re.S)[0]
    assert text(row).endswith("1 of 3 orchards")


def test_places_rank_by_their_size_too_and_keep_their_names(farm):
    store(farm, "north/Block-A/Tree-N1", {"anthracnose": 1})
    store(farm, "north/block-Río Sur/tree-2", {"anthracnose": 8, "healthy": 1})
    assert re.findall(r"<th>(Block .*?)</th>", farm.report("north")) == [
        "Block Río Sur",
        "Block A",
        "Block Río Sur, tree 2",
        "Block A, tree N1",
    ]


def test_an_orchard_can_be_found_among_many(farm):
    for number in range(12):
        store(farm, f"farm-{number}", {"healthy": 1})
    assert 'id="index"' in overview(farm)
    found = Visitor(farm).get("/?q=FARM-1").text
    assert re.findall(r"<b>(farm-\d+)</b>", found) == ["farm-1", "farm-10", "farm-11"]


def test_a_level_for_unhealthy_leaves_is_the_one_for_any_damage(farm):
    farm.configure(action_levels={"Unhealthy": "5%"})
    survey(farm, "north", {"anthracnose": 1, "die_back": 1}, taken=NOW)
    assert "above the action level of 5%" in lead(farm)
    assert farm.rate("north", "other")["level"] == 0.2


def test_a_column_of_labels_that_is_not_read_is_named(farm):
    store(farm, "north", {"healthy": 1})
    table = farm.folder / "labels.csv"
    table.write_text(f"path,verdict,Severity,label\n{farm.rows()[0]['path']},healthy,3,die_back")
    assert import_labels(farm.site, table, "tester").unread == ["severity"]


def test_each_orchard_has_one_next_step_and_the_overview_ranks_by_it(farm):
    survey(farm, "wait", {}, taken=NOW)
    survey(farm, "few", {}, trees=3, taken=NOW)
    survey(farm, "check", {"other": 2}, taken=NOW)
    survey(farm, "act", {"die_back": 4}, taken=NOW)
    survey(farm, "old", {}, taken=ago(30))
    due = NOW + timedelta(10)
    steps = {
        "act": "Act now.",
        "check": "Check the 40 doubtful leaves",
        "few": "Photograph 17 more trees by",
        "old": "Photograph 20 trees, in a new visit.",
        "wait": f"Nothing until {due.day} {due:%B %Y}.",
    }
    assert ranked(farm) == list(steps)
    for name, step in steps.items():
        assert f"Next step: {step}" in lead(farm, name) and step in text(overview(farm))


def test_following_the_steps_ends_in_a_decision(farm):
    set_settings(farm.site, {"action_levels.anthracnose": "50%"}, None, "tester")
    survey(farm, "north", {"other": 2, "unsure": 1}, trees=12, taken=NOW)
    assert "Check the 36 doubtful leaves" in lead(farm)
    for _ in range(36):
        leaf = next_to_review(farm.site, farm.orchard("north").id, (), None).turn.leaf
        label = {"other": "anthracnose", "unsure": "healthy"}[leaf.verdict]
        label_leaves(farm.site, {leaf.id: label}, "tester")
        farm.report("north")
    assert "Photograph 8 more trees" in lead(farm)
    survey(farm, "north", {"anthracnose": 3}, trees=8, first=13, taken=NOW)
    unchecked = (leaf for leaf in leaves_of(farm) if leaf.verdict == "anthracnose")
    label_leaves(farm.site, {leaf.id: "anthracnose" for leaf in unchecked}, "tester")
    assert "Act now: it is a close call" in lead(farm)


def test_sentences_do_not_run_together_or_count_nothing(farm):
    survey(farm, "north", {"anthracnose": 1}, taken=ago(14))
    store(farm, "north/survey-long", {"anthracnose": 100, "healthy": 60}, taken=ago(6))
    store(farm, "north/survey-long", {"anthracnose": 8}, taken=ago(2))
    survey(farm, "south", {}, taken=ago(30))
    for page in (farm.report("north"), overview(farm)):
        blocks = re.sub(r"</(p|div|td|th|h\d|li|summary|text|b)>|<br>", " ", page)
        words = text(re.sub(r"<title>.*?</title>|<nav.*?</nav>", "", blocks, flags=re.S))
        assert not re.search(
            r"[a-z]\.[\dA-Z]|[a-z]provisional|(?<!of )\b0 (orchard|visit)s (are|is)", words
        )
    assert "days ago" not in farm.words("north")

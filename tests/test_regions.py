"""Regions, the map of orchards, and what exports say of their figures."""

import re
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

import pytest

from gournet.actions.orchards import rename_orchard
from gournet.actions.settings import set_settings
from gournet.runtime.errors import UsageError
from tests.support.farm import text
from tests.support.history import DAY, store, survey
from tests.support.photos import jpeg
from tests.support.visitor import Visitor
from tests.test_findings import overview


def place(farm, **regions):
    for orchard, region in regions.items():
        set_settings(farm.site, {"region": region}, orchard, "tester")


def test_a_region_comes_from_the_folders_unless_it_is_set_and_outlasts_a_rename(farm):
    farm.values["orchard_depth"] = 2
    for number, path in enumerate(("Rajshahi/north", "Rajshahi/south")):
        farm.drop(f"{path}/a.jpg", jpeg(number))
    farm.work()
    place(farm, **{"Rajshahi/south": "Natore"})
    regions = {row["orchard"]: row["region"] for row in farm.rows("prevalence")}
    assert regions == {"Rajshahi/north": "Rajshahi", "Rajshahi/south": "Natore"}
    rename_orchard(farm.site, "North", "Karim's")
    assert farm.rate("Karim's", "any_damage")["region"] == "Rajshahi"


def test_a_regions_rate_weighs_orchards_alike_and_its_interval_spans_them(farm):
    survey(farm, "big", {"die_back": 6}, trees=30)
    for name in ("a", "b", "c", "alone"):
        survey(farm, name, {"die_back": 2}, trees=5)
    survey(farm, "a", {}, trees=5, taken=DAY - timedelta(20))
    store(farm, "b", {"die_back": 1}, taken=DAY - timedelta(900))
    place(farm, big="East", a="East", b="East", c="East", alone="West")
    rows = farm.export("prevalence", "--by", "region")
    rows = {(r["region"], r["period"]): r for r in rows if r["condition"] == "any_damage"}
    assert list(rows) == [("East", "2026-11"), ("East", "2026-12"), ("West", "2026-12")]
    east, west = rows["East", "2026-12"], rows["West", "2026-12"]
    assert (east["orchards"], east["trees"], east["rate"], east["orchards_above"]) == (
        "4",
        "45",
        "0.3",
        "1",
    )
    assert float(east["low"]) < 0.1 and float(east["high"]) > 0.6
    assert (west["rate"], west["low"], west["high"]) == ("0.2", "", "")
    assert (east["level"], east["version"]) == ("0.2", version("gournet"))
    page = Visitor(farm).get("/export?table=prevalence+by+region+and+year&format=json")
    assert {row["period"] for row in page.json} == {"2026"}
    assert "East 1 of 4 orchards above" in text(overview(farm))


def test_each_rate_names_its_status_level_model_and_version(farm):
    survey(farm, "north", {"anthracnose": 4})
    row = farm.rate("north", "any_damage")
    assert (row["rate"], row["status"], row["level"], row["trees"]) == (0.4, "above", 0.2, 20)
    assert row["model"].startswith("gournet-")
    assert farm.run("--version").stdout == f"gournet {row['version']}\n"
    citation = (Path(__file__).parents[1] / "CITATION.cff").read_text()
    assert f"\nversion: {row['version']}\n" in citation


def test_the_map_places_orchards_by_their_photos_or_a_setting_and_gives_none_away(farm):
    store(farm, "west", {"healthy": 3}, position=(-9.3871, -40.5012))
    store(farm, "east", {"healthy": 3})
    store(farm, "lost", {"healthy": 3})
    set_settings(farm.site, {"position": "9,3871° S; 40,4012° W"}, "east", "tester")
    page = overview(farm)
    marks = re.findall(r'<title>(\w+):.*?cx="(.*?)" cy="(.*?)"', page)
    assert sorted(marks) == [("east", "94.0", "50.0"), ("west", "6.0", "50.0")]
    assert "1 orchard has no position" in text(page) and not re.search(r"9\.38|https?:", page)
    with pytest.raises(UsageError, match="not a latitude"):
        set_settings(farm.site, {"position": "124.6, 88.3"}, "east", "tester")

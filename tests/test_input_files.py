"""Settings and spreadsheets, as people type and save them."""

import os
import re
from datetime import time
from pathlib import Path

import pytest

from gournet.actions.label_import import import_labels
from gournet.actions.setup import make_folders
from gournet.actions.startup import read_settings, requested_values
from gournet.domain.policy import Policy
from gournet.domain.setting_changes import nested
from gournet.model.training.datasets import labelled_photos
from gournet.runtime.errors import UsageError
from tests.support.photos import jpeg


@pytest.fixture
def toml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("GOURNET_")]:
        monkeypatch.delenv(name)
    return Path("gournet.toml")


@pytest.fixture
def stocked(farm):
    for i, name in enumerate(
        ["north/a.jpg", "north/Café/b.jpg", "south/a.jpg", "=odd/c.jpg", b"south/\xe4.jpg", "a.jpg"]
    ):
        farm.drop(name, jpeg(i))
    farm.work()
    return farm


def load(farm, text):
    (path := farm.folder / "labels.csv").write_bytes(text.encode())
    result = import_labels(farm.site, path, "tester")
    return result.stored, result.unchanged


def requested(settings):
    layers = requested_values(settings).values()
    return Policy.model_validate(nested({k: v for layer in layers for k, v in layer.items()}))


def labelled(farm):
    return {row["path"]: row["label"] for row in farm.rows() if row["label"]}


def test_flags_override_variables_which_override_the_file(toml, monkeypatch):
    toml.write_text(
        '\ufeffReport-Time = "6:30 pm"\ntimezone = "asia/dhaka"\nsecond_opinion = "Never"'
    )
    monkeypatch.setenv("GOURNET_TIMEZONE", "Europe/Paris")
    monkeypatch.setenv("GOURNET_SECOND_OPINION", "always")
    settings = read_settings(second_opinion="auto")
    assert (
        requested(settings).report_time,
        requested(settings).timezone,
        settings.second_opinion,
    ) == (
        time(18, 30),
        "Europe/Paris",
        "auto",
    )


def test_every_line_that_init_writes_is_a_valid_setting(toml):
    make_folders(Path())
    assert Path("photos").is_dir() and requested(read_settings()) == Policy()
    toml.write_text(re.sub(r"^# (?=\[|\w+ = )", "", toml.read_text(), flags=re.MULTILINE))
    rules = requested(read_settings()).for_orchard("north-farm")
    assert (
        rules.name,
        rules.action_levels["gall_midge"],
        rules.flowering_levels["anthracnose"],
    ) == (
        "North Farm",
        0.15,
        0.05,
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('timzone = "UTC"', "timzone: unknown setting; did you mean timezone"),
        (
            '[orchards.north]\nrecipents = ["a@b.c"]',
            "orchards.north.recipents: unknown setting; did you mean recipients",
        ),
        ('[smtp]\nhots = "x"', "did you mean host"),
        ("[action_levels]\nanthracnose = 10", "write ten percent as"),
        ("report_time = 6.30", "not a time of day"),
        ("report_time = ", "line 1|end of document"),
    ],
)
def test_a_bad_setting_is_named(toml, content, words):
    toml.write_text(content)
    with pytest.raises(UsageError, match=words):
        read_settings()


def test_a_misspelt_condition_or_orchard_is_named(farm):
    farm.drop("north/a.jpg", jpeg(1))
    (farm.folder / "gournet.toml").write_text("[orchards.north.action_levels]\nantracnose = 0.2")
    assert "did you mean anthracnose" in farm.run("run", farm.photos, code=2).stderr
    (farm.folder / "gournet.toml").write_text('[orchards.nroth]\nname = "N"')
    assert "did you mean north" in farm.run("run", farm.photos).stderr


@pytest.mark.parametrize(
    "content",
    [
        "path,label\nnorth/a.jpg,sooty_mould\nnorth/Café/b.jpg,other\n",
        "\ufeffLeaf checks, May;;\r\n;;\r\nNote; Path ;LABEL\r\nx;north\\a.jpg;Sooty Mold\r\n"
        ";;\r\n;NORTH\\Cafe\u0301\\B.JPG;Diseased\r\n;south/a.jpg;\r\n",
        'label\tpath\nsooty-mould\t"C:\\Users\\me\\photos\\north\\a.jpg"\nother\tb.jpg',
    ],
)
def test_labels_are_read_as_spreadsheets_save_them(stocked, content):
    assert load(stocked, content) == (2, 0)
    assert labelled(stocked) == {"north/a.jpg": "sooty_mould", "north/Café/b.jpg": "other"}
    assert load(stocked, content) == (0, 2)


@pytest.mark.parametrize("columns", [slice(None), slice(0, 3)])
def test_our_own_export_goes_back_in(stocked, columns):
    rows = stocked.export()
    names = [*(name for name in list(rows[0])[columns] if name != "label"), "label"]
    load(
        stocked,
        "\n".join(
            ";".join(line)
            for line in [names, *([(row | {"label": "Dieback"})[n] for n in names] for row in rows)]
        ),
    )
    assert list(labelled(stocked).values()) == ["die_back"] * 6


def test_a_splits_file_is_read_as_saved_and_a_mistyped_part_is_named(stocked):
    (splits := stocked.folder / "splits.csv").write_text(
        "Path;Split\nset\\north\\Cafe\u0301\\b.jpg;Validation\n"
    )
    assert [(e.label, e.part) for e in labelled_photos(stocked.photos, splits)] == [
        ("north", "val")
    ]
    splits.write_text("path,split\nnorth/a.jpg,train\nsouth/a.jpg,tset\n")
    with pytest.raises(UsageError, match="line 3: 'tset'"):
        labelled_photos(stocked.photos, splits)


def test_bad_rows_are_named_and_the_file_changes_nothing(stocked):
    with pytest.raises(UsageError) as refusal:
        load(
            stocked,
            "path,label\nnorth/a.jpg,healthy\nsouth/a.jpg,helthy\n\nwest/a.jpg,healthy\nnorth/a.jpg,other\n",
        )
    assert re.findall(r"line \d:", str(refusal.value)) == ["line 3:", "line 5:", "line 6:"]
    assert "did you mean healthy" in str(refusal.value)
    assert labelled(stocked) == {}

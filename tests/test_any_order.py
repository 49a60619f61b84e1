"""Whatever people do, in whatever order, the exports agree with a simple model of the rules."""

import itertools
import os
import shutil
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from gournet.actions import audit, labels, orchards, photos
from gournet.actions.publish import write_reports
from gournet.db.leaves import find_leaves
from gournet.db.selection import Selection
from gournet.photos.decode import decode, encode_jpeg
from gournet.runtime.progress import silent
from tests.support.photos import jpeg

DAYS = [date(2026, 12, day) for day in (1, 2, 4, 6, 12, 13)]
INNER = ["", "tree-1", "tree-2", "survey-x", "spot-check"]
LABELS = ["healthy", "anthracnose", "anthracnose+gall_midge", "scab", "unusable"]
pick = st.integers(0, 999)


@dataclass
class Copy:
    orchard: int
    path: str  # where it last lay in an orchard
    state: str = "there"  # or "tidied", or "gone"

    @property
    def folder(self):
        return self.orchard, self.path.rpartition("/")[0]


@dataclass
class Photo:
    content: bytes
    day: date
    copies: list[Copy] = field(default_factory=list)  # the first first
    counted: Copy | None = None
    labels: list[tuple[int, str]] = field(default_factory=list)
    set_day: date | None = None
    excluded: bool = False

    def place(self):
        """Under its first copy that was not deleted. With none, it stays where it was."""
        orchards, folders = [c.orchard for c in self.copies], [c.folder for c in self.copies]
        if standing := [copy for copy in self.copies if copy.state != "gone"]:
            first = min(
                standing, key=lambda c: (orchards.index(c.orchard), folders.index(c.folder))
            )
            self.counted = Copy(first.orchard, first.path)

    @property
    def label(self):
        return self.labels[-1][1] if self.labels else None


def choose(items, number):
    return list(items)[number % len(items)]


class Orchards(RuleBasedStateMachine):
    def __init__(self, farm):
        super().__init__()
        self.farm, self.serial = farm, itertools.count(1)
        self.names = dict(enumerate("abc"))
        self.feeds = {name: orchard for orchard, name in self.names.items()}  # by folder
        self.photos, self.actions = [], []
        farm.drop("done/notes.txt", b"so that PHOTOS is never empty")
        for name in self.feeds:
            (farm.photos / name).mkdir()

    def teardown(self):
        self.farm.close()

    def copies(self, state="there"):
        return [(p, copy) for p in self.photos for copy in p.copies if copy.state == state]

    def new_path(self, folder, inner, name=None):
        parts = choose(self.feeds, folder), inner, name or f"{next(self.serial)}.jpg"
        path = "/".join(filter(None, parts))
        (self.farm.photos / path).parent.mkdir(parents=True, exist_ok=True)
        return self.feeds[parts[0]], path

    def write(self, photo, folder, inner):
        photo.copies.append(copy := Copy(*self.new_path(folder, inner)))
        os.utime(self.farm.drop(copy.path, photo.content), (0, 1.7e9 + next(self.serial)))

    def on_disk(self, copy):
        name = copy.path.rpartition("/")[2]
        return self.farm.photos / (copy.path if copy.state == "there" else f"done/{name}")

    def rename_folder(self, old, new):
        (self.farm.photos / old).rename(self.farm.photos / new)
        for _, copy in self.copies():
            if copy.path.startswith(f"{old}/"):
                copy.path = new + copy.path.removeprefix(old)

    def leaf_ids(self):
        with self.farm.database.read() as connection:
            found = find_leaves(connection, Selection(excluded=None), None)
        ids = {leaf.path: leaf.id for leaf in found}
        return {ids[photo.counted.path]: photo for photo in self.photos}

    def choice(self, number):
        photo = choose(self.photos, number)
        return photo, photos.Choice([photo.counted.path])

    @initialize()
    def first_visit(self):
        self.drop(0, "tree-1", DAYS[0], 5)

    @rule(
        folder=pick,
        inner=st.sampled_from(INNER),
        day=st.sampled_from(DAYS),
        count=st.integers(1, 4),
    )
    def drop(self, folder, inner, day, count):
        for _ in range(count):
            content = jpeg(next(self.serial), taken=f"{day:%Y:%m:%d} 10:00:00")
            self.photos.append(photo := Photo(content, day))
            self.write(photo, folder, inner)

    @rule(number=pick, folder=pick, inner=st.sampled_from(INNER))
    def copy(self, number, folder, inner):
        self.write(choose(self.photos, number), folder, inner)

    @rule(
        number=pick,
        folder=pick,
        inner=st.sampled_from(INNER),
        from_done=st.booleans(),
        keep=st.booleans(),
    )
    def move_or_rename(self, number, folder, inner, from_done, keep):
        if movable := self.copies("tidied" if from_done else "there"):
            _, copy = choose(movable, number)
            origin = self.on_disk(copy)
            copy.orchard, copy.path = self.new_path(folder, inner, origin.name if keep else None)
            copy.state = "there"
            origin.rename(self.on_disk(copy))

    @rule(number=pick, inner=st.sampled_from(INNER))
    def send_a_recompressed_copy(self, number, inner):
        photo = choose(self.photos, number)
        folder = list(self.feeds.values()).index(photo.counted.orchard)
        quality = 50 + next(self.serial) % 30
        copy = encode_jpeg(decode(photo.content).pixels, quality)
        self.farm.drop(self.new_path(folder, inner)[1], copy)  # it changes no figure

    @precondition(lambda self: self.copies())
    @rule(number=pick)
    def delete(self, number):
        _, copy = choose(self.copies(), number)
        self.on_disk(copy).unlink()
        copy.state = "gone"

    @rule(folder=pick)
    def tidy(self, folder):
        for _, copy in self.copies():
            if copy.path.startswith(f"{choose(self.feeds, folder)}/"):
                origin, copy.state = self.on_disk(copy), "tidied"
                origin.rename(self.on_disk(copy))

    @rule(folder=pick)
    def rename_tree(self, folder):
        if (self.farm.photos / (old := f"{choose(self.feeds, folder)}/tree-1")).exists():
            self.rename_folder(old, f"{old}{next(self.serial)}")

    @rule(folder=pick, only_case=st.booleans())
    def rename_orchard(self, folder, only_case):
        old = choose(self.feeds, folder)
        new = old.swapcase() if only_case else f"farm{next(self.serial)}"
        self.rename_folder(old, new)
        self.feeds[new] = orchard = self.feeds.pop(old)
        if self.names[orchard] == old:
            self.names[orchard] = new

    @precondition(lambda self: len(self.names) > 1)
    @rule(number=pick)
    def merge(self, number):
        gone, into = choose(self.names, number), choose(self.names, number + 1)
        orchards.merge_orchards(self.farm.site, self.names.pop(gone), self.names[into])
        self.feeds = {name: into if o == gone else o for name, o in self.feeds.items()}
        for copy in (copy for p in self.photos for copy in [*p.copies, p.counted]):
            copy.orchard = into if copy.orchard == gone else copy.orchard

    @rule(number=pick, label=st.sampled_from(LABELS))
    def label(self, number, label):
        leaf_id, photo = choose(self.leaf_ids().items(), number)
        action = labels.label_leaves(
            self.farm.site, {leaf_id: label}, "tester", may_be_new=True
        ).action
        photo.labels.append((action, label))
        self.actions.append(action)

    @rule(number=pick, answers=st.lists(st.sampled_from(LABELS), min_size=1, max_size=4))
    def audit(self, number, answers):
        site, by_id = self.farm.site, self.leaf_ids()
        if open_rows := [row for row in self.farm.rows() if row["survey"] and not row["label"]]:
            row = choose(open_rows, number)
            audit_id = audit.start_audit(
                site, self.farm.orchard(row["orchard"]).id, row["survey"], 1
            )
            for label in answers:
                for leaf_id in audit.next_question(site, audit_id).upcoming[:1]:
                    action = audit.answer_audit(
                        site, audit_id, leaf_id, label, "t", may_be_new=True
                    )
                    by_id[leaf_id].labels.append((action, label))
                    self.actions.append(action)

    @precondition(lambda self: self.actions)
    @rule()
    def undo(self):
        labels.undo_labels(self.farm.site, action := self.actions.pop())
        for photo in self.photos:
            photo.labels = [given for given in photo.labels if given[0] != action]

    @rule(number=pick, day=st.sampled_from([None, *DAYS]))
    def set_date(self, number, day):
        photo, choice = self.choice(number)
        photos.set_date(self.farm.site, choice, day, "tester")
        photo.set_day = day

    @rule(number=pick)
    def exclude_or_restore(self, number):
        photo, choice = self.choice(number)
        photo.excluded = not photo.excluded
        photos.set_excluded(self.farm.site, choice, "tester", excluded=photo.excluded)

    @rule(on_another_drive=st.booleans())
    def rerun(self, on_another_drive):
        write_reports(self.farm.site, silent)
        moved = on_another_drive and self.farm.folder / f"drive{next(self.serial)}"
        self.farm.restart(moved and shutil.move(self.farm.photos, moved))

    @invariant()
    def exports_agree(self):
        assert self.farm.work().get("classified", 0) == len(self.photos)
        for photo in self.photos:
            photo.place()
        counted = [photo for photo in self.photos if not photo.excluded]
        rows = self.farm.rows("leaves")
        assert sorted((r["path"], r["orchard"], r["date"], r["label"]) for r in rows) == sorted(
            (p.counted.path, self.names[p.counted.orchard], str(p.set_day or p.day), p.label)
            for p in counted
        )
        assert [r["path"] for r in self.farm.rows()] == [r["path"] for r in rows]
        assert [o.name for o in orchards.list_orchards(self.farm.site)] == sorted(
            self.names.values(), key=str.casefold
        )
        surveys = defaultdict(list)
        for row in rows:
            if row["survey"]:
                surveys[row["orchard"], row["survey"]].append(row)
        found = {frozenset(row["path"] for row in members) for members in surveys.values()}
        assert found == expected_surveys(counted)
        rates = self.farm.rows("prevalence")
        assert {(rate["orchard"], rate["survey"]) for rate in rates} == set(surveys)
        for rate in rates:
            check_rate(rate, surveys[rate["orchard"], rate["survey"]])


def expected_surveys(counted):
    surveys, last = defaultdict(set), {}
    for photo in sorted(counted, key=lambda p: p.set_day or p.day):
        orchard, path, day = photo.counted.orchard, photo.counted.path, photo.set_day or photo.day
        if "/survey-x/" in path:
            surveys[orchard, "x"].add(path)
        elif "/spot-check/" not in path:
            start, previous = last.get(orchard, (day, day))
            last[orchard] = start if (day - previous).days <= 2 else day, day
            surveys[orchard, last[orchard][0]].add(path)
    return set(map(frozenset, surveys.values()))


def check_rate(rate, rows):
    def having(outcomes):
        if rate["condition"] == "any_damage":
            return sum(
                one not in ("healthy", "unsure", "unusable", "not_a_leaf") for one in outcomes
            )
        return sum(rate["condition"] in outcome.split("+") for outcome in outcomes)

    outcomes = [row["label"] or row["verdict"] for row in rows]
    labelled = [row["label"] for row in rows if row["label"]]
    real = [outcome for outcome in outcomes if outcome not in ("unusable", "not_a_leaf")]
    if rate["basis"] == "not_assessed":
        assert rate["condition"] == "scab" and not having(outcomes) and rate["rate"] is None
    elif rate["basis"] in ("audit", "mixed"):
        assert having(labelled) <= rate["affected"] <= having(labelled) + len(rows) - len(labelled)
        assert rate["affected"] <= rate["leaves"] <= len(real) - rate["unsure"]
    else:
        assert (rate["basis"] == "labels") == (len(labelled) == len(rows))
        assert rate["affected"] == having(outcomes)
        assert (rate["leaves"] + rate["unsure"], rate["unsure"]) == (
            len(real),
            real.count("unsure"),
        )


@pytest.mark.parametrize(("database", "runs"), [("sqlite", 14), ("postgresql", 4)])
def test_each_leaf_counts_once_whatever_happens(request, make_farm, monkeypatch, database, runs):
    def machine():
        server = database == "postgresql" and request.getfixturevalue("postgres")
        return Orchards(make_farm(database_url=server.new_database() if server else None))

    monkeypatch.setattr("gournet.domain.audits.MIN_ANSWERS", 2)  # so that small audits count
    runs = int(os.environ.get("ANY_ORDER_RUNS", runs))
    run_state_machine_as_test(machine, settings=settings(max_examples=runs, stateful_step_count=30))

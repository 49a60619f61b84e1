"""Several leaves on one sheet: each is found, judged, counted and labelled on its own."""

import json

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from benchmarks.sheets import backdrops
from benchmarks.sheets.compose import compose, put
from benchmarks.sheets.cutouts import cut_out
from benchmarks.sheets.stock import Stock
from gournet.actions import copies, models
from gournet.actions.backup import back_up
from gournet.actions.label_import import import_labels
from gournet.actions.labels import label_leaves
from gournet.demo.drawing import draw_sheet
from gournet.domain.conditions import title
from gournet.domain.layouts import Box, Layout, reading_order
from gournet.model.finding.splitting import Piece, Split, split_photo
from gournet.model.preprocess import Shown
from gournet.photos.decode import decode, decode_file, encode_jpeg
from gournet.runtime.progress import silent
from gournet.worker import reading
from tests.support.farm import text
from tests.support.photos import encoded, jpeg, sheet
from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def supply(data, held_out):
    """Leaves that neither the finder nor the model was trained on."""

    def cut(paths):
        return [*filter(None, (cut_out(str(path), decode_file(path).pixels) for path in paths))]

    kinds = "healthy", "anthracnose", "die_back", "bacterial_canker"
    leaves = cut([e.path for e in held_out if e.label in kinds][::4])
    others = data / "not-mango/train"
    grounds = [decode_file(path).pixels for path in sorted(others.glob("soil/*"))[10:14]]
    hands = cut(sorted(others.glob("hands/*"))[10:20])
    return Stock([leaf for leaf in leaves if leaf.is_whole], hands, grounds, grounds)


def split(picture):
    data = encode_jpeg(np.ascontiguousarray(picture), 90)
    return split_photo(data, decode(data))


def laid_out(leaves, places, paper=(225, 225, 220)):
    """`places` are x, y and an angle. Each leaf is 500 px long, on 1600 by 1200."""
    photo = np.full((1200, 1600, 3), paper, np.float32)
    for leaf, (x, y, angle) in zip(leaves, places, strict=False):
        middle = leaf.level.size / 2
        turn = cv2.getRotationMatrix2D(middle, angle, 500 / leaf.length)
        turn[:, 2] += (x, y) - middle
        put(photo, leaf.level, turn)
    return photo.astype(np.uint8)


def of_kind(supply, kind):
    return [leaf for leaf in supply.leaves if kind in leaf.name]


TWO_ROWS = [(x, y, 90) for y in (310, 890) for x in (230, 610, 990, 1370)]


@pytest.mark.parametrize("kind", backdrops.KINDS)
def test_leaves_are_counted_among_hands_numbers_shadows_and_ground(supply, kind):
    rng, exact = np.random.default_rng(0), 0
    for count in range(2, 16):
        leaves = [leaf.level for leaf in rng.choice(supply.leaves, count, replace=False)]
        exact += len(split(compose(rng, supply, leaves, (800, 600), kind).photo).pieces) == count
    assert exact >= 11


def test_leaves_that_touch_are_counted_exactly_or_not_at_all(supply):
    rng, exact, wrong = np.random.default_rng(0), 0, 0
    for count in [*range(2, 12)] * 2:
        leaves = [leaf.level for leaf in rng.choice(supply.leaves, count, replace=False)]
        found = split(compose(rng, supply, leaves, (800, 600), touching=0.3).photo)
        exact += len(found.pieces) == count
        wrong += len(found.pieces) != count and not found.layout.retake
    assert exact >= 8 and wrong <= 4


def test_a_single_leaf_stays_whole_and_foliage_stays_one_observation(farm, data, held_out):
    leaves = [e.path for e in held_out if e.label != "cutting_weevil"]
    found = [split_photo(path.read_bytes(), decode_file(path)) for path in leaves]
    assert sum(one.layout is not Layout.LEAF for one in found) <= 3
    for path in sorted(data.glob("other-orchards/on-the-tree/*/*[13579].jpg"))[:12]:
        farm.drop(f"north/{path.parent.name}-{path.name}", path.read_bytes())
    farm.work()
    assert len(farm.rows("leaves")) == 12
    foliage = sum(row["layout"] == "foliage" for row in farm.rows())
    assert foliage >= 10 and f"{foliage} photos show foliage" in farm.words("north")


@pytest.mark.parametrize("paper", [(225, 225, 220), (50, 90, 190), (35, 35, 40)])
def test_the_sick_leaf_on_a_sheet_is_found_and_keeps_its_verdict_without_the_file(
    make_farm, supply, backbone, paper
):
    farm, leaves = make_farm(second_opinion="auto"), of_kind(supply, "Healthy")[:7]
    leaves.insert(5, of_kind(supply, "Die Back")[0])
    path = farm.drop("north/tree-4.jpg", encode_jpeg(laid_out(leaves, TWO_ROWS, paper), 92))
    farm.work()
    verdicts = [row["verdict"] for row in farm.rows("leaves")]
    assert verdicts[5] in ("die_back", "other") and verdicts.count("healthy") == 7
    assert (
        "8 leaves from 1 tree" in (words := farm.words("north"))
        and f"{title(verdicts[5])}&nbsp;6" in words
    )
    path.unlink()
    farm.use_own_model()
    assert models.reprocess(farm.site, silent) == 8
    assert [row["verdict"] for row in farm.rows("leaves")] == verdicts


def test_a_heap_or_a_crowd_of_leaves_counts_for_nothing_and_asks_for_a_retake(farm, supply):
    heaped = farm.drop("north/heap.jpg", heap(supply))
    rows = [draw_sheet(["healthy"] * 20, 1, np.random.default_rng(seed)) for seed in (1, 2)]
    farm.drop("north/crowd.jpg", encode_jpeg(np.hstack(rows), 90))
    farm.drop("north/good.jpg", sheet(1))
    for _ in range(2):
        farm.work()
        assert {row["path"]: (row["leaves"], row["reason_code"]) for row in farm.rows()} == {
            "north/crowd.jpg": (0, "crowded"),
            "north/heap.jpg": (0, "overlapping"),
            "north/good.jpg": (10, None),
        }
        models.reprocess(farm.site, silent, everything=True)
    words = farm.words("north")
    assert "10 leaves from 1 tree" in words and "2 sheets need a retake" in words
    assert "lay them apart" in words and len(farm.rows("leaves")) == 10
    said = json.loads(farm.run("classify", heaped, "--json").stdout)
    assert (said["verdict"], said["leaves"], said["top_class"]) == ("unusable", [], None)


def heap(supply):
    crossed = [(800, 600, 0), (830, 640, 15), (760, 560, 170), (800, 600, 60), (300, 300, 90)]
    return encode_jpeg(laid_out(of_kind(supply, "Healthy"), crossed), 90)


def test_a_good_sheet_ends_its_trees_retake_and_a_second_one_is_named(either, supply):
    either.drop("north/tree-5.jpg", heap(supply))
    for tree in (1, 2):
        either.drop(f"north/tree-{tree}.jpg", sheet(tree))
    either.work()
    assert "1 sheet needs a retake" in either.words("north")
    either.drop("north/tree-5.jpg", sheet(5))
    either.drop("north/tree-2 again.jpg", sheet(6))
    either.work()
    assert "retake" not in (words := either.words("north"))
    assert "More than one sheet counts for: Tree 2." in words


def test_old_labels_on_a_heap_or_a_healthy_sheet_wait_and_old_names_give_trees(
    farm, supply, monkeypatch
):
    farm.values["concurrency"] = 1
    farm.drop("north/tree-1.jpg", sheet(1))
    farm.drop("north/tree-2.jpg", heap(supply))
    store_as_one_leaf(farm, monkeypatch)
    label_leaves(farm.site, {1: "healthy", 2: "gall_midge"}, "Asha")
    models.split_old_sheets(farm.site, silent)
    visitor = Visitor(farm)
    visitor.post("/labels", leaf=visitor.shown_leaf("/sheets/1"), label="healthy")
    found = [(row["tree"], row["leaves"], row["label_to_place"]) for row in farm.rows()]
    assert found == [("1", 10, "healthy"), ("2", 0, "gall_midge")]


def test_classify_gives_each_leaf_in_reading_order_however_the_file_is_stored(farm):
    picture = decode(sheet(1), 2000).pixels
    (exif := Image.Exif())[274] = 6
    files = [
        farm.drop("a.jpg", sheet(1)),
        farm.drop("b.jpg", encoded(np.rot90(picture), "JPEG", exif=exif, quality=90)),
        farm.drop(
            "c.heic", encoded(picture, "HEIF", thumbnails=[320], enc_params={"preset": "ultrafast"})
        ),
        farm.drop("d.png", encoded(picture, "PNG")),
    ]
    *sheets, single = map(
        json.loads,
        farm.run("classify", *files, farm.drop("e.jpg", jpeg(1)), "--json").stdout.splitlines(),
    )
    cells = [((x + 0.5) / 5, (y + 0.5) / 2) for y in range(2) for x in range(5)]
    for said in sheets:
        middles = np.array([leaf["box"] for leaf in said["leaves"]]).reshape(-1, 2, 2).mean(axis=1)
        assert said["verdict"] == "several_leaves" and np.allclose(middles, cells, atol=0.08)
        assert "too_small" not in [leaf["reason_code"] for leaf in said["leaves"]]
    [leaf] = single["leaves"]
    assert leaf.pop("box") == [0, 0, 1, 1] and leaf.items() <= single.items()


def test_a_thumbnails_leaves_are_too_small_until_its_original_comes(either):
    either.values["concurrency"] = 1
    small = cv2.resize(decode(sheet(1), 2000).pixels, (300, 225), interpolation=cv2.INTER_AREA)
    either.drop("north/thumb.jpg", encode_jpeg(small, 90))
    either.work()

    def small_leaves():
        return sum(row["reason_code"] == "too_small" for row in either.rows("leaves"))

    assert small_leaves() == 10 and "too small to judge" in either.words("north")
    label_leaves(either.site, {7: "gall_midge"}, "tester")
    either.drop("north/original.jpg", sheet(1))
    assert either.work() == {"classified": 1, "duplicate": 1}
    labels = [row["label"] for row in either.rows("leaves")]
    assert small_leaves() == 0 and labels == [None] * 6 + ["gall_midge"] + [None] * 3
    copies.separate_copies(either.site, ["north/thumb.jpg"], silent)
    assert (small_leaves(), len(either.rows("leaves"))) == (10, 20)


def test_other_leaves_in_the_same_places_are_not_the_same_shot(farm, supply):
    leaves = of_kind(supply, "Healthy")[:10]
    farm.drop("north/a.jpg", encode_jpeg(laid_out(leaves[:8], TWO_ROWS), 90))
    farm.drop("north/b.jpg", encode_jpeg(laid_out(leaves[2:], TWO_ROWS), 90))
    assert farm.work() == {"classified": 2}


def store_as_one_leaf(farm, monkeypatch):
    """As releases before schema 0004 did."""
    with monkeypatch.context() as patch:
        patch.setattr(reading, "split_photo", lambda _, p: Split(None, [Piece(Shown(p.pixels))]))
        farm.work()
    with farm.database.write() as connection:
        connection.exec_driver_sql("UPDATE photos SET side = NULL, tree = ''")


def test_reprocess_splits_an_old_sheet_and_keeps_its_label_for_a_person_to_place(
    either, monkeypatch
):
    either.values["concurrency"] = 1
    either.drop("north/a.jpg", sheet(1))
    gone = either.drop("north/b.jpg", sheet(2))
    either.drop("north/c.jpg", jpeg(3))
    store_as_one_leaf(either, monkeypatch)
    (table := either.folder / "labels.csv").write_text(
        "path,label\nnorth/a.jpg,anthracnose\nnorth/c.jpg,die_back"
    )
    import_labels(either.site, table, "Asha")
    gone.unlink()
    assert "1 photo split into leaves" in either.run("reprocess").stdout
    columns = "leaves", "layout", "label", "label_to_place"
    assert [
        [row[c] for c in columns] for row in sorted(either.rows(), key=lambda r: r["path"])
    ] == [
        [10, "sheet", None, "anthracnose"],
        [1, "unsplit", None, None],
        [1, "leaf", "die_back", None],
    ]
    words, visitor = either.words("north"), Visitor(either)
    assert "1 label was given to a whole photo" in words and "still counts as one leaf" in words
    assert either.rate("north", "anthracnose")["affected"] == 0
    page = visitor.get("/review").text.partition('class="note"><a href="')[2].partition('"')[0]
    assert "Asha labelled the whole photo anthracnose" in text(visitor.get(page).text)
    visitor.post("/labels", leaf=visitor.shown_leaf(page), label="anthracnose")
    assert either.rate("north", "anthracnose")["affected"] == 1
    assert "to be placed" not in visitor.get("/review").text
    either.drop("north/found again.jpg", sheet(2))
    either.work()
    assert models.split_old_sheets(either.site, silent).split == 1
    assert len(either.rows("leaves")) == 21


def test_an_audit_asks_about_leaves_and_forgets_a_photo_that_was_split(farm, monkeypatch):
    farm.values["concurrency"] = 1
    for seed in range(2):
        farm.drop(f"north/{seed}.jpg", sheet(seed))
    store_as_one_leaf(farm, monkeypatch)
    visitor = Visitor(farm)
    visitor.answer(page := visitor.start_audit("north"), 1, lambda _: "anthracnose")
    models.split_old_sheets(farm.site, silent)
    assert visitor.shown_leaf(page) is None
    visitor.answer(
        visitor.start_audit("north"), 20, lambda leaf: "die_back" if leaf % 4 else "healthy"
    )
    rate = farm.rate("north", "die_back")
    assert (rate["affected"], rate["leaves"], rate["basis"]) == (15, 20, "labels")


def test_a_backup_holds_the_crops_and_the_file_mends_a_lost_one(farm):
    path = farm.drop("north/a.jpg", sheet(1))
    farm.work()
    path.unlink()
    back_up(farm.site, farm.folder / "backup")
    assert len([*farm.folder.glob("backup/previews/*/*")]) == 11
    next(farm.home.previews.glob("*/*-3.jpg")).unlink()
    assert Visitor(farm).get("/leaves/3.jpg").status_code == 404
    farm.drop("north/again.jpg", sheet(1))
    farm.work()
    assert Visitor(farm).get("/leaves/3.jpg").status_code == 200


def test_a_sheets_leaves_are_one_tree_and_files_can_name_their_tree(farm):
    for seed in range(6):
        farm.drop(f"plain/IMG_{seed}.jpg", sheet(seed))
        farm.drop(f"named/Tree {seed // 2:02} ({seed}).jpg", sheet(seed + 6))
    farm.work()
    rows = farm.rows("leaves")
    sick = [row["path"].endswith(("_0.jpg", "_3.jpg")) for row in rows]
    lines = (
        f"{r['sha256']},{r['leaf']},{['healthy', 'die_back'][s]}"
        for r, s in zip(rows, sick, strict=True)
    )
    (table := farm.folder / "labels.csv").write_text("\n".join(["sha256,leaf,label", *lines]))
    import_labels(farm.site, table, "tester")
    rate = farm.rate("plain", "die_back")
    assert rate["affected"] == 20 and rate["low"] < 0.1 and rate["high"] > 0.7
    assert "60 leaves from 3 trees" in farm.words("named")


@given(st.integers(1, 4), st.integers(1, 6), st.randoms(use_true_random=False))
def test_leaves_in_uneven_rows_are_numbered_as_one_reads(rows, columns, random):
    boxes = []
    for place in range(rows * columns):
        y, x = divmod(place, columns)
        top, bottom = y + random.uniform(0, 0.3), y + random.uniform(0.7, 1)
        boxes.append(Box(x / columns, top / rows, (x + 0.8) / columns, bottom / rows))
    shuffled = random.sample(boxes, len(boxes))
    assert [shuffled[i] for i in reading_order(shuffled)] == boxes

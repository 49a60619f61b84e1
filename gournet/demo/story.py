"""Build the sample orchards, and run the real pipeline on them."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path

import numpy as np

from gournet.actions import ingest
from gournet.actions.export import export_table
from gournet.actions.installation import Installation, open_or_create
from gournet.actions.label_import import import_labels
from gournet.actions.log import add_entry
from gournet.actions.publish import write_reports
from gournet.actions.settings import set_settings
from gournet.actions.startup import read_settings
from gournet.demo.drawing import draw_sheet
from gournet.demo.tagging import with_exif
from gournet.domain.conditions import HEALTHY, class_name
from gournet.domain.events import EventKind, Stage
from gournet.photos.decode import decode_file, encode_jpeg
from gournet.photos.formats import photo_files
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.home import HOME_MARK, Home
from gournet.runtime.progress import Progress, tracked
from gournet.runtime.settings import Settings

_MARK = ".gournet-demo"
_TREES, _LEAVES = 14, 10  # a sheet for each tree
# Each orchard's share of affected leaves, week by week. None is a week without a visit.
_ORCHARDS: dict[str, dict[str, list[float | None]]] = {
    "River Bend": {"anthracnose": [0.03, 0.06, 0.11, 0.38], "gall_midge": [0.01, 0.01, 0.02, 0.02]},
    "Hill Top": {
        "powdery_mildew": [0.01, 0.04, 0.06, 0.11],
        "sooty_mould": [0.03, 0.02, 0.02, 0.01],
    },
    "Old Grove": {"gall_midge": [0.3, 0.26, None, None], "die_back": [0.02, 0.03, None, None]},
    "South Field": {"bacterial_canker": [0.12, 0.06, 0.02, 0.0]},
}
_PLACES = {
    "River Bend": (24.6, 88.3),
    "Hill Top": (24.68, 88.37),
    "Old Grove": (24.64, 88.22),
    "South Field": (24.53, 88.33),
}
_DRAWN = (
    "Demo: these leaves are drawn, not photographed. The model cannot judge drawings, "
    "so the demo entered their known labels, as a reviewer would."
)
_DEALT = "Demo: real photos, dealt out to made-up orchards, dates and positions."


@dataclass(frozen=True)
class Shot:
    """One tree's leaves."""

    folder: str
    tree: int
    conditions: list[str]
    taken: datetime
    position: tuple[float, float]

    @property
    def path(self) -> str:
        return f"{self.folder}/tree-{self.tree} {self.taken:%Y-%m-%d}.jpg"


def run_demo(out: Path, real: Path | None, progress: Progress) -> Home:
    random = np.random.default_rng(7)
    pools = _pools(real, out, random) if real else {}
    _clear(out)
    supply = len(pools.get(HEALTHY) or [path for pool in pools.values() for path in pool])
    shots = list(_shots(min(_LEAVES, max(1, supply // 160)) if real else _LEAVES, random))
    for shot in tracked(shots, "Making sample photos", progress):
        for name, jpeg in _photos(shot, pools if real else None, random):
            (path := out / "photos" / name).parent.mkdir(parents=True, exist_ok=True)
            taken = f"{shot.taken:%Y:%m:%d %H:%M:%S}"
            path.write_bytes(with_exif(jpeg, taken, position=shot.position))
    (out / "photos" / "New Planting").mkdir(parents=True)

    site = _installation(out / "data", drawn=not real)
    set_settings(site, {"notice": _DEALT if real else _DRAWN}, None, "demo")
    ingest.classify_folder(site, out / "photos", progress)
    if not real:
        _enter_labels(site, out / "labels.csv", shots)
    then = date.today() - timedelta(days=20)
    add_entry(site, "South Field", EventKind.PRUNING, "demo", day=then)
    add_entry(site, "Hill Top", EventKind.STAGE, "demo", day=then, stage=Stage.FLOWERING)
    write_reports(site, progress)
    return site.home


def _installation(home: Path, *, drawn: bool) -> Installation:
    """Only what concerns this machine's hardware is taken from the user's own settings."""
    own = read_settings().model_dump(
        include={"cache_dir", "backbone_dir", "second_opinion", "concurrency"}
    )
    own |= {"home": home.absolute()} | ({"second_opinion": "never"} if drawn else {})
    return open_or_create(Settings.model_construct(**own))  # which reads no variables


def _clear(out: Path) -> None:
    if (out / _MARK).exists():
        shutil.rmtree(out)
    elif out.exists() and any(out.iterdir()):
        raise UsageError(f"{out} is not empty, and is not an earlier demo; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    (out / _MARK).touch()
    (out / HOME_MARK).touch()  # so that no watcher takes the samples for real photos


def _shots(per_tree: int, random: np.random.Generator) -> Iterator[Shot]:
    """The newest week first, so that it is the one filled when real photos run short."""
    for week in reversed(range(4)):
        morning = datetime.combine(date.today() - timedelta(days=1 + 7 * (3 - week)), time(8))
        for name, story in _ORCHARDS.items():
            shares = {
                condition: share
                for condition, by_week in story.items()
                if (share := by_week[week]) is not None
            }
            for tree in range(_TREES if shares else 0):
                block, pressure = ("east", 1.4) if tree % 2 else ("west", 0.6)
                chances = [share * pressure for share in shares.values()]
                leaves = random.choice([*shares, HEALTHY], per_tree, p=[*chances, 1 - sum(chances)])
                place = np.add(_PLACES[name], [tree // 2 * 3e-4, tree % 2 * 8e-4])
                north, east = place + random.normal(0, 4e-5, 2)
                folder, taken = f"{name}/block-{block}", morning + timedelta(minutes=8 * tree)
                yield Shot(folder, tree + 1, leaves.tolist(), taken, (north, east))


def _photos(
    shot: Shot, pools: dict[str, list[Path]] | None, random: np.random.Generator
) -> Iterator[tuple[str, bytes]]:
    """A drawn sheet, or else a real photo for each leaf."""
    if pools is None:
        yield shot.path, encode_jpeg(draw_sheet(shot.conditions, shot.tree, random), 85)
        return
    for number, condition in enumerate(shot.conditions, 1):
        if jpeg := _deal(pools, condition, random):
            yield shot.path.replace(".jpg", f" leaf {number}.jpg"), jpeg


def _pools(folder: Path, out: Path, random: np.random.Generator) -> dict[str, list[Path]]:
    """By folder name, so that photos sorted by class can follow the orchards' stories."""
    if folder.resolve().is_relative_to(out.resolve()):
        raise UsageError(f"{folder} lies in the demo's own folder, which is emptied first")
    pools, paths = defaultdict(list), photo_files(folder)
    if not paths:
        raise UsageError(f"no photos in {folder}")
    for i in random.permutation(len(paths)):
        pools[class_name(paths[i].parent.name)].append(paths[i])
    return pools


def _deal(
    pools: dict[str, list[Path]], condition: str, random: np.random.Generator
) -> bytes | None:
    while left := [pool for pool in pools.values() if pool]:
        with suppress(GournetError, OSError):
            return decode_file(
                (pools.get(condition) or left[random.integers(len(left))]).pop()
            ).preview()
    return None


def _enter_labels(site: Installation, table: Path, shots: list[Shot]) -> None:
    """By their numbers, so only where each leaf was found."""
    found = {row["path"]: row["leaves"] for row in export_table(site, "photos").rows}
    shots = [shot for shot in shots if found.get(shot.path) == len(shot.conditions)]
    rows = (f"{s.path},{n},{label}" for s in shots for n, label in enumerate(s.conditions, 1))
    table.write_text("\n".join(["path,leaf,label", *rows]), encoding="utf-8")
    import_labels(site, table, "demo")

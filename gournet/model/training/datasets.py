"""Labelled photos: a folder of class folders, and optionally a table that splits them."""

import logging
import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gournet.domain.conditions import NOT_A_LEAF, class_name, match_class
from gournet.domain.folders import shown
from gournet.domain.reasons import BadPhoto, NotAPhoto
from gournet.photos.decode import decode_file
from gournet.photos.formats import is_litter, photo_files
from gournet.photos.pixels import Pixels
from gournet.runtime.csv_tables import read_table
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import Progress, tracked

log = logging.getLogger(__name__)

_SPELLINGS = {"training": "train", "valid": "val", "validation": "val", "testing": "test"}
_USUAL_PARTS = ("train", "val", "test")
_NOT_SPLITS = {"path", "label", "leaf", "visit", ""}


@dataclass(frozen=True)
class Example:
    path: Path
    label: str
    part: str = ""  # its value in the splits file
    leaf: str = ""  # shots of one leaf share this
    source: str = ""  # the name of the folder that it came in


def labelled_photos(
    folder: Path, splits: Path | None = None, column: str | None = None
) -> list[Example]:
    if not folder.is_dir():
        raise UsageError(f"no such folder: {folder}")
    examples = [
        Example(path, class_name(child.name), source=folder.resolve().name)
        for child in sorted(folder.iterdir())
        if child.is_dir() and not is_litter(child.name)
        for path in photo_files(child)
    ]
    if not examples:
        raise UsageError(f"{folder} has no class folders with photos in them")
    return _with_splits(examples, folder, splits, column) if splits else examples


def from_sources(
    folders: Sequence[Path], splits: Path | None, column: str | None
) -> dict[str, list[Example]]:
    """By name. The splits file is the first folder's. A class takes its first spelling."""
    places = [folder.resolve() for folder in folders]
    for i, place in enumerate(places):
        if any(place.is_relative_to(other) for other in places[:i] + places[i + 1 :]):
            raise UsageError(f"{folders[i]} is given twice, or lies in another source")
    names, sources, labels = [place.name for place in places], {}, dict[str, None]()
    for i, (folder, name) in enumerate(zip(folders, names, strict=True)):
        source = name if names.count(name) == 1 else folder.as_posix()
        examples = labelled_photos(folder, None if i else splits, column)
        spelt = {x: match_class(x, labels) or x for x in {example.label for example in examples}}
        labels |= dict.fromkeys(spelt.values())
        sources[source] = [replace(e, label=spelt[e.label], source=source) for e in examples]
    return sources


def decoded(
    examples: Sequence[Example], progress: Progress, task: str = "Reading photos"
) -> Iterator[tuple[Example, Pixels]]:
    for example in tracked(examples, task, progress):
        try:
            yield example, decode_file(example.path).pixels
        except (BadPhoto, NotAPhoto, OSError) as error:
            log.warning("left out %s: %s", example.path, error)


def select(examples: list[Example], part: str) -> list[Example]:
    name = _part_name(part)
    if chosen := [example for example in examples if example.part == name]:
        return chosen
    known = ", ".join(sorted({example.part for example in examples} - {""})) or "none"
    raise UsageError(f"no photo is marked {part!r} in the splits file; it has: {known}")


def non_leaves(folder: Path) -> list[Example]:
    """Each folder in it is a source."""
    if not (paths := photo_files(folder)):
        raise UsageError(f"no photos in {folder}")
    return [Example(path, NOT_A_LEAF, source=str(path.parent)) for path in paths]


def divide(
    sources: Sequence[list[Example]], part: str | None, seed: int
) -> tuple[list[Example], list[Example], list[Example]]:
    """Training, validation and test photos. Where none is marked `val`, a tenth is held out.

    `part` is the first source's.
    """
    first, *others = sources
    train = [*(select(first, part) if part else first), *(e for rest in others for e in rest)]
    val, test = ([e for e in first if e.part == name != part] for name in ("val", "test"))
    if not val:
        train, val = hold_out(train, 0.1, seed)
    return train, val, test


def hold_out(
    examples: list[Example], share: float, seed: int
) -> tuple[list[Example], list[Example]]:
    """Split each class in two, keeping shots of one leaf together."""
    held: set[tuple[str, str]] = set()
    for label in sorted({example.label for example in examples}):
        leaves = sorted({_leaf(example) for example in examples if example.label == label})
        random.Random(seed).shuffle(leaves)
        held.update(leaves[: min(len(leaves) - 1, max(1, round(share * len(leaves))))])
    return [e for e in examples if _leaf(e) not in held], [e for e in examples if _leaf(e) in held]


def _leaf(example: Example) -> tuple[str, str]:
    return example.label, example.leaf or str(example.path)


def _part_name(text: str) -> str:
    return _SPELLINGS.get(class_name(text), class_name(text))


def _with_splits(
    examples: list[Example], folder: Path, splits: Path, column: str | None
) -> list[Example]:
    rows = read_table(
        splits, lambda header: "path" in header and len(header) > 1, "a `path` column"
    )
    columns = sorted(set(rows[0][1]) - _NOT_SPLITS) if rows else []
    chosen = class_name(column or (columns[0] if len(columns) == 1 else "split"))
    if chosen not in columns:
        raise UsageError(f"{splits}: choose a --column from: {', '.join(columns) or 'none'}")
    by_path = {shown(os.fsencode(e.path.relative_to(folder).as_posix())): e for e in examples}
    found: dict[Path, Example] = {}
    usual = any(_part_name(row[chosen]) in _USUAL_PARTS for _, row in rows)
    for line, row in rows:
        # The table's paths may start above the folder, so they are matched by their ends.
        parts = shown(row["path"].encode()).replace("\\", "/").split("/")
        ends = ("/".join(parts[i:]) for i in range(len(parts)))
        if not (example := next((by_path[end] for end in ends if end in by_path), None)):
            raise UsageError(f"{splits}, line {line}: {row['path']!r} is not in {folder}")
        marked = replace(example, part=_part_name(row[chosen]), leaf=row.get("leaf", ""))
        if usual and marked.part and marked.part not in _USUAL_PARTS:
            raise UsageError(f"{splits}, line {line}: {row[chosen]!r} is not train, val or test")
        if found.setdefault(example.path, marked).part != marked.part:
            raise UsageError(f"{splits}, line {line}: {row['path']!r} is in two parts")
    return [found[example.path] for example in examples if example.path in found]

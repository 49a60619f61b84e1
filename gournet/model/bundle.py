"""A model on disk: one folder with both stages, their thresholds, and the facts about them."""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save

from gournet.model.gate import Gate
from gournet.model.head import Head
from gournet.model.preprocess import LEAF_HEIGHT, LEAF_WIDTH, SIDE
from gournet.runtime.errors import UsageError

FORMAT = 1
SHIPPED = Path(__file__).with_name("shipped")
FACTS, GRAPH = "bundle.json", "gournet-int8.xml"
PREPROCESSING = {
    "gournet": f"whole photo, RGB, {SIDE}x{SIDE}, 0-1",
    "second_opinion": f"leaf laid level, RGB, {LEAF_WIDTH}x{LEAF_HEIGHT}",
}


@dataclass(frozen=True)
class Thresholds:
    gate_distance: float  # GourNet settles a photo that is nearer than this...
    gate_confidence: float = 0.8  # ...and that it is at least this sure of
    # The rest are the second opinion's.
    healthy: float = 0.15  # the chance of being unhealthy is below this
    unhealthy: float = 0.88  # or above this; between the two it is unsure
    name: float = 0.8  # a disease is named at this chance; below it the verdict is `other`
    foreign: float = 0.92
    no_likeness: float = 0.35  # not a leaf
    little_likeness: float = 0.5  # unsure


@dataclass(frozen=True)
class Bundle:
    folder: Path
    version: str
    classes: list[str]
    thresholds: Thresholds
    about: dict[str, Any] = field(default_factory=dict)  # origin and scores, for people

    def arrays(self, name: str) -> dict[str, Any]:
        return load_file(self.folder / f"{name}.safetensors")

    @cached_property
    def gate(self) -> Gate:
        return Gate(**self.arrays("gate"))

    @cached_property
    def head(self) -> Head | None:
        """None if the model was trained without a second opinion."""
        return Head(**self.arrays("head")) if (self.folder / "head.safetensors").exists() else None

    @cached_property
    def backbone_id(self) -> str:
        """Models with the same id compute the same features, so stored ones can be used again."""
        path = self.folder / "backbone.safetensors"
        return hashlib.sha256(path.read_bytes()).hexdigest()[:12] if path.exists() else ""


def load_bundle(folder: Path) -> Bundle:
    try:
        facts = json.loads((folder / FACTS).read_bytes())
        if facts["format"] > FORMAT:
            raise UsageError(f"the model in {folder} needs a newer gournet")
        if facts["preprocessing"] != PREPROCESSING:
            raise UsageError(f"the model in {folder} expects other input than this gournet gives")
        if not re.fullmatch(r"\w[\w.-]*", facts["version"]):  # it becomes a folder's name
            raise ValueError("its version has odd characters")
        thresholds = Thresholds(**facts["thresholds"])
        return Bundle(folder, facts["version"], facts["classes"], thresholds, facts["about"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{folder} is not a model bundle: {error}") from error


def is_intact(bundle: Bundle) -> bool:
    """Its version is a hash of its parts."""
    return bundle.version.endswith(_digest(bundle.folder, bundle.classes, bundle.thresholds))


def _digest(folder: Path, classes: list[str], thresholds: Thresholds) -> str:
    digest = hashlib.sha256(repr((classes, thresholds)).encode())
    for path in sorted([*folder.glob("*.safetensors"), *folder.glob("*.bin")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]


def copy_parts(bundle: Bundle, target: Path) -> None:
    """Without what else lies in a training folder, such as its checkpoint."""
    target.mkdir(parents=True, exist_ok=True)
    for path in bundle.folder.iterdir():
        if path.name == FACTS or path.suffix in (".safetensors", ".xml", ".bin"):
            shutil.copyfile(path, target / path.name)


def save_arrays(folder: Path, name: str, arrays: Mapping[str, Any] | Gate | Head) -> None:
    if not isinstance(arrays, Mapping):
        arrays = {part.name: getattr(arrays, part.name) for part in fields(arrays)}
    content = save({key: np.ascontiguousarray(value) for key, value in arrays.items()})
    (folder / f"{name}.safetensors").write_bytes(content)


def seal_bundle(
    folder: Path, name: str, classes: list[str], thresholds: Thresholds, about: dict[str, Any]
) -> Bundle:
    """Write the facts beside the saved parts. The version follows from what affects verdicts."""
    facts = {
        "format": FORMAT,
        "version": f"{name}-{_digest(folder, classes, thresholds)}",
        "classes": classes,
        "preprocessing": PREPROCESSING,
        "thresholds": asdict(thresholds),
        "about": about,
    }
    (folder / FACTS).write_text(json.dumps(facts, indent=2) + "\n", encoding="utf-8")
    return load_bundle(folder)

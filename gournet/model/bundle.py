"""A model on disk: one folder with both stages, their thresholds, and the facts about them."""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save

from gournet.model.attention import Attention
from gournet.model.gate import Gate
from gournet.model.head import Head
from gournet.model.preprocess import LEAF_HEIGHT, LEAF_WIDTH, MARGIN, SIDE
from gournet.runtime.errors import UsageError

FORMAT = 2
SHIPPED = Path(__file__).with_name("shipped")
SUPERSEDED = ("gournet-522c5911",)  # what earlier releases shipped
FACTS, GRAPH = "bundle.json", "gournet-int8.xml"
_PHOTO = f"whole photo, RGB, {SIDE}x{SIDE}, 0-1"
_LEAF = f"leaf laid level, RGB, {LEAF_WIDTH}x{LEAF_HEIGHT}"
_LEAF_WITH_MARGIN = f"{_LEAF}, a margin of {MARGIN}, 0-1"


@dataclass(frozen=True)
class Thresholds:
    """The defaults are those of a bundle in format 1."""

    # GourNet settles a leaf if all of these allow it.
    gate_distance: float | None = None  # it is nearer than this to the training photos
    gate_confidence: float = 0.8
    least_shade: float = 0.0  # of the background
    least_slenderness: float = 0.0  # of the leaf
    only_healthy: bool = False
    # The rest are the second opinion's.
    healthy: float = 0.15  # the chance of being unhealthy is below this
    unhealthy: float = 0.88  # or above this; between the two it is unsure
    name: float = 0.8  # a disease is named at this chance; below it the verdict is `other`
    foreign: float = 0.92  # not a leaf
    maybe_foreign: float = 1.0  # unsure
    no_likeness: float = 0.35  # not a leaf
    little_likeness: float = 0.5  # unsure


@dataclass(frozen=True)
class Bundle:
    folder: Path
    version: str
    classes: list[str]
    thresholds: Thresholds
    sees_leaf: bool  # GourNet does, and not the whole photo
    about: dict[str, Any]  # origin and scores, for people

    def arrays(self, name: str) -> dict[str, Any]:
        return load_file(self._part(name))

    @cached_property
    def gate(self) -> Gate:
        return Gate(**self.arrays("gate"))

    @cached_property
    def head(self) -> Head | None:
        """None if the model was trained without a second opinion."""
        return Head(**self.arrays("head")) if self._part("head").exists() else None

    @cached_property
    def attention(self) -> Attention | None:
        """Format 1 has none."""
        return Attention(**self.arrays("attention")) if self._part("attention").exists() else None

    @cached_property
    def ranges_id(self) -> str:
        """Models with the same id can share a converted backbone."""
        return self._hash("backbone")

    @cached_property
    def backbone_id(self) -> str:
        """Models with the same id compute the same features, so stored ones can be used again."""
        return self.ranges_id + self._hash("attention")

    @property
    def trained_as(self) -> str:
        """The version that it had before it was adapted."""
        return str(self.about.get("adapted_from", self.version))

    def _part(self, name: str) -> Path:
        return self.folder / f"{name}.safetensors"

    def _hash(self, name: str) -> str:
        path = self._part(name)
        return hashlib.sha256(path.read_bytes()).hexdigest()[:12] if path.exists() else ""


def load_bundle(folder: Path) -> Bundle:
    try:
        facts = json.loads((folder / FACTS).read_bytes())
        if facts["format"] > FORMAT:
            raise UsageError(f"the model in {folder} needs a newer gournet")
        sees_leaf = facts["preprocessing"]["gournet"] != _PHOTO
        if facts["preprocessing"] != _preprocessing(sees_leaf):
            raise UsageError(f"the model in {folder} expects other input than this gournet gives")
        if not re.fullmatch(r"\w[\w.-]*", facts["version"]):  # it becomes a folder's name
            raise ValueError("its version has odd characters")
        limits = Thresholds(**facts["thresholds"])
        return Bundle(folder, facts["version"], facts["classes"], limits, sees_leaf, facts["about"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{folder} is not a model bundle: {error}") from error


def is_intact(bundle: Bundle) -> bool:
    """Its version is a hash of its parts."""
    limits = json.loads((bundle.folder / FACTS).read_bytes())["thresholds"]
    return bundle.version.endswith(_digest(bundle.folder, bundle.classes, limits))


def _digest(folder: Path, classes: list[str], thresholds: dict[str, Any]) -> str:
    limits = ", ".join(f"{name}={value}" for name, value in thresholds.items())
    digest = hashlib.sha256(f"({classes}, Thresholds({limits}))".encode())  # as in format 1
    for path in sorted([*folder.glob("*.safetensors"), *folder.glob("*.bin")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]


def _preprocessing(sees_leaf: bool) -> dict[str, str]:
    return {"gournet": _LEAF_WITH_MARGIN if sees_leaf else _PHOTO, "second_opinion": _LEAF}


def copy_parts(bundle: Bundle, target: Path) -> None:
    """Without what else lies in a training folder, such as its checkpoint."""
    target.mkdir(parents=True, exist_ok=True)
    for path in bundle.folder.iterdir():
        if path.name == FACTS or path.suffix in (".safetensors", ".xml", ".bin"):
            shutil.copyfile(path, target / path.name)


def save_arrays(
    folder: Path, name: str, arrays: Mapping[str, Any] | Gate | Head | Attention
) -> None:
    if not isinstance(arrays, Mapping):
        arrays = {part.name: getattr(arrays, part.name) for part in fields(arrays)}
    content = save({key: np.ascontiguousarray(value) for key, value in arrays.items()})
    (folder / f"{name}.safetensors").write_bytes(content)


def seal_bundle(bundle: Bundle) -> Bundle:
    """Write the facts beside the saved parts, and end its version with a hash of them."""
    folder, classes, limits = bundle.folder, bundle.classes, asdict(bundle.thresholds)
    facts = {
        "format": FORMAT,
        "version": f"{bundle.version}-{_digest(folder, classes, limits)}",
        "classes": classes,
        "preprocessing": _preprocessing(bundle.sees_leaf),
        "thresholds": limits,
        "about": bundle.about,
    }
    (folder / FACTS).write_text(json.dumps(facts, indent=2) + "\n", encoding="utf-8")
    return load_bundle(folder)

"""Each training photo and its altered copies, as the backbone sees them.

That is the slow part of training the second opinion, and too large for memory, so it is kept on
disk: a run that is stopped resumes, and runs on the same photos can share it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
import xxhash
from numpy.typing import NDArray
from safetensors.numpy import load_file, save

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, OTHER
from gournet.model.graphs import Floats, Network
from gournet.model.head import compact
from gournet.model.preprocess import level_leaf
from gournet.model.serving.backbone_conversion import reference_features
from gournet.model.serving.backbone_graph import int8_backbone, measure_ranges
from gournet.model.training.copies import blemished, cut_out, is_leafy, leaf_mask, restaged
from gournet.model.training.datasets import Example, decoded
from gournet.model.training.jitter import jittered
from gournet.photos.pixels import Pixels
from gournet.runtime.progress import Progress, silent
from gournet.runtime.storage import write_atomically

_RANGE_PICTURES = 128
_SCENES = 600
_SHAPE = (241, 384)  # the class token and 20 x 12 patches


@dataclass(frozen=True)
class View:
    example: Example
    label: str  # the example's, unless lesions were painted on
    file: Path
    position: int  # in the file. The photo as it was taken comes first

    def tokens(self) -> NDArray[np.int8]:
        """In steps, as `compact` gives them."""
        size = _SHAPE[0] * _SHAPE[1]
        return np.fromfile(self.file, np.int8, size, offset=self.position * size).reshape(_SHAPE)


class Viewer:
    def __init__(self, examples: Sequence[Example], weights: Path, cache: Path, seed: int) -> None:
        order = np.random.default_rng(seed).permutation(len(examples))
        self._examples, self._shuffled = examples, [examples[i] for i in order]
        self._weights, self._cache, self._seed = weights, cache, seed

    @cached_property
    def ranges(self) -> dict[str, Floats]:
        """What the backbone is quantised with. The first run to use a cache measures them."""
        if not (path := self._cache / "backbone.safetensors").exists():
            weights, random = load_file(self._weights), np.random.default_rng(self._seed)
            photos = decoded(self._shuffled, silent)
            pictures = (p for e, pixels in photos for p, _ in self._copies(e, pixels, random))
            ranges = measure_ranges(weights, islice(pictures, 0, 2 * _RANGE_PICTURES, 2))
            ranges["reference"] = reference_features(Network(int8_backbone(weights, ranges)))
            write_atomically(path, save(ranges))
        return load_file(path)

    def views(self, progress: Progress) -> list[View]:
        views = []
        for example, pixels in decoded(self._examples, progress, "Running the backbone"):
            key = xxhash.xxh3_128(f"{self._seed} {example.label}".encode() + pixels.tobytes())
            file = self._cache / f"{key.hexdigest()}.tokens"
            if not file.with_suffix(".txt").exists():
                copies = self._copies(example, pixels, np.random.default_rng(key.intdigest()))
                pictures, labels = zip(*copies, strict=True)
                tokens = [compact(self._network(picture)[0]) for picture in pictures]
                write_atomically(file, np.array(tokens).tobytes())
                write_atomically(file.with_suffix(".txt"), "\n".join(labels).encode())
            found = file.with_suffix(".txt").read_text(encoding="utf-8").split("\n")
            views += [View(example, label, file, i) for i, label in enumerate(found)]
        return views

    @cached_property
    def _network(self) -> Network:
        return Network(int8_backbone(load_file(self._weights), self.ranges))

    @cached_property
    def _scenes(self) -> list[Pixels]:
        """Backgrounds. Another plant's leaf would make one with symptoms of its own."""
        things = [example for example in self._shuffled if example.label == NOT_A_LEAF][:_SCENES]
        return [pixels for _, pixels in decoded(things, silent) if not is_leafy(pixels)]

    def _copies(
        self, example: Example, pixels: Pixels, random: np.random.Generator
    ) -> Iterator[tuple[Pixels, str]]:
        leaf, label = level_leaf(pixels).pixels, example.label
        yield leaf, label
        if label == NOT_A_LEAF:  # or anything at all that lay on paper would pass for a leaf
            oval = None if is_leafy(pixels) else cut_out(pixels, random)
            yield level_leaf(restaged(pixels, oval, [], random)).pixels, label
            return
        yield jittered(leaf, random), label
        mask = leaf_mask(pixels)
        for _ in range(2 if label == HEALTHY else 1):  # one class stands against all the others
            yield level_leaf(restaged(pixels, mask, self._scenes, random)).pixels, label
            if label == HEALTHY and mask is not None:
                painted = restaged(blemished(pixels, mask, random), mask, self._scenes, random)
                yield level_leaf(painted).pixels, OTHER

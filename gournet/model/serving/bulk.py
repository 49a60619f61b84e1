"""Classify files without storing anything, on every core if there are many."""

import multiprocessing
import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from gournet.domain.conditions import NOT_A_LEAF, OTHER, UNUSABLE, match_class
from gournet.domain.layouts import Box
from gournet.domain.reasons import BadPhoto, NotAPhoto
from gournet.model.bundle import FACTS, Bundle, load_bundle
from gournet.model.finding.splitting import Piece, split_photo
from gournet.model.serving.classifier import Classifier
from gournet.model.serving.verdicts import Prediction
from gournet.model.training.datasets import Example
from gournet.model.training.evaluation import Evaluation, evaluate
from gournet.photos.decode import decode
from gournet.photos.formats import read_photo_file
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import Progress, tracked
from gournet.runtime.settings import Settings

_CHUNK = 16


@dataclass(frozen=True)
class JudgedLeaf:
    box: Box
    prediction: Prediction


Judged = list[JudgedLeaf] | str  # a photo's leaves, or why it could not be read


def classify_files(paths: Sequence[Path], model: Path, settings: Settings) -> Iterator[Judged]:
    chunks = [paths[i : i + _CHUNK] for i in range(0, len(paths), _CHUNK)]
    classify = partial(_classify_chunk, model, settings.model_dump_json())
    if len(chunks) <= 2 or settings.processes == 1:
        yield from _flat(map(classify, chunks))
        return
    pool = ProcessPoolExecutor(settings.processes, multiprocessing.get_context("spawn"))
    try:
        yield from _flat(pool.map(classify, chunks))
    finally:
        pool.shutdown(cancel_futures=True)


def evaluate_examples(
    examples: Sequence[Example], bundle: Bundle, settings: Settings, progress: Progress
) -> Evaluation:
    known = [*bundle.classes, OTHER, NOT_A_LEAF]
    names = {
        e.label: match_class(NOT_A_LEAF if e.label == UNUSABLE else e.label, known)
        for e in examples
    }
    if strange := [label for label, name in names.items() if not name]:
        raise UsageError(f"the folder {strange[0]!r} is not one of: {', '.join(known)}, diseased")
    results = classify_files([example.path for example in examples], bundle.folder, settings)
    pairs = zip(tracked(examples, "Scoring", progress), results, strict=True)
    read = [(str(names[e.label]), leaves) for e, leaves in pairs if not isinstance(leaves, str)]
    scored = [(label, main_leaf(leaves)) for label, leaves in read]
    return evaluate(bundle.version, scored, unreadable=len(examples) - len(read))


def main_leaf(leaves: list[JudgedLeaf]) -> Prediction:
    """A folder's name speaks of one leaf in each photo."""
    return max(leaves, key=lambda leaf: leaf.box.area).prediction


def _flat(chunks: Iterable[list[Judged]]) -> Iterator[Judged]:
    return (result for chunk in chunks for result in chunk)


def _classify_chunk(model: Path, settings: str, paths: Sequence[Path]) -> list[Judged]:
    photos = [_read(path) for path in paths]
    shown = [piece.shown for photo in photos if not isinstance(photo, str) for piece in photo]
    said = iter(_classifier(model, (model / FACTS).read_bytes(), settings)(shown))
    return [
        photo if isinstance(photo, str) else [JudgedLeaf(piece.box, next(said)) for piece in photo]
        for photo in photos
    ]


def _read(path: Path) -> list[Piece] | str:
    try:
        data = read_photo_file(path)
        return split_photo(data, decode(data)).pieces
    except (BadPhoto, NotAPhoto) as error:
        return str(error)
    except OSError as error:
        return os.strerror(error.errno or 0)


@cache
def _classifier(model: Path, facts: bytes, settings: str) -> Classifier:
    """`facts` is here so that a folder whose model was replaced is loaded again."""
    return Classifier(load_bundle(model), Settings.model_validate_json(settings))

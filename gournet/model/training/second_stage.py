"""Train the second opinion, and calibrate it by leaving each source out in turn."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import xxhash

from gournet.domain.conditions import NOT_A_LEAF
from gournet.model.bundle import Thresholds, save_arrays
from gournet.model.head import answers
from gournet.model.training.attention_fitting import features_in, fit_second_opinion
from gournet.model.training.calibration import answer, calibrated
from gournet.model.training.datasets import Example
from gournet.model.training.views import View, Viewer
from gournet.runtime.progress import Progress, tracked

_MOST_FOLDS = 4
_FOLDS_OF_ONE_SOURCE = 2


def train_second_stage(
    viewer: Viewer, classes: list[str], limits: Thresholds, out: Path, seed: int, progress: Progress
) -> Thresholds:
    """Save its parts, and return `limits` with its thresholds."""
    views = viewer.views(progress)
    leaves = [view for view in views if view.label != NOT_A_LEAF and not view.position]
    fold_of, held_out = _folds(leaves), []
    for fold in tracked(sorted({fold_of(v.example) for v in leaves}), "Calibrating", progress):
        others = [v for v in views if v.label == NOT_A_LEAF or fold_of(v.example) != fold]
        attention, head = fit_second_opinion(others or views, classes, seed)
        own = [view for view in leaves if fold_of(view.example) == fold]
        truth = [answers(classes).index(view.label) for view in own]
        sources = [view.example.source for view in own]
        held_out.append(answer(head, features_in(own, attention), sources, truth))
    attention, head = fit_second_opinion(views, classes, seed)
    head, limits = calibrated(head, held_out, limits)
    save_arrays(out, "backbone", viewer.ranges)
    save_arrays(out, "attention", attention)
    save_arrays(out, "head", head)
    return limits


def _folds(leaves: Sequence[View]) -> Callable[[Example], int]:
    """By source, the small ones together. A single source is split by leaf."""
    sizes = Counter(view.example.source for view in leaves)
    if len(sizes) == 1:
        return lambda example: (
            xxhash.xxh32_intdigest((example.leaf or example.path.name).encode(errors="replace"))
            % _FOLDS_OF_ONE_SOURCE
        )
    folds, filled = {}, [0] * _MOST_FOLDS
    for source, size in sizes.most_common():
        folds[source] = emptiest = filled.index(min(filled))
        filled[emptiest] += size
    return lambda example: folds[example.source]

"""Refit the second opinion's head and the gate to a user's labels, and judge whether that helps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse.csgraph import connected_components

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF
from gournet.model.bundle import Bundle, Thresholds
from gournet.model.head import Features, Head, answers, directions
from gournet.model.serving.verdicts import Prediction, first_opinion, second_opinions
from gournet.model.training.evaluation import is_decided, is_right, is_wrong
from gournet.model.training.head_fitting import refit_head
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import Progress, tracked

MIN_LABELS = 10
_FOLDS = 5
_SAME_LEAF = 0.97  # cosine similarity
_MAY_FORGET = 0.02  # of the remembered examples


@dataclass(frozen=True)
class LabelledLeaf:
    label: str  # a class, `other` or `not_a_leaf`
    group: str  # shots of one leaf or tree share this
    first: Prediction  # GourNet's


@dataclass(frozen=True)
class Score:
    right: int
    vague: int  # `other` for a named disease
    undecided: int
    wrong: int
    top_class_wrong: int
    remembered: float  # the share of the model's own examples that it still gets right

    @property
    def cost(self) -> float:
        return self.wrong + 0.4 * self.undecided + 0.2 * self.vague + 0.3 * self.top_class_wrong


@dataclass(frozen=True)
class Adaptation:
    head: Head
    thresholds: Thresholds
    before: Score
    after: Score  # on labels that it had not seen

    @property
    def is_better(self) -> bool:
        kept = self.after.remembered >= self.before.remembered - _MAY_FORGET
        return kept and self.after.cost < self.before.cost - 0.25


def adapt(
    bundle: Bundle, labelled: Sequence[LabelledLeaf], features: Features, progress: Progress
) -> Adaptation:
    head, limits = bundle.head, bundle.thresholds
    if head is None:
        raise UsageError(f"the model {bundle.version} has no second opinion to adapt")
    targets = np.array([answers(bundle.classes).index(leaf.label) for leaf in labelled])

    def fit(rows: np.ndarray) -> tuple[Head, Thresholds]:
        return refit_head(head, features[rows], targets[rows]), _tightened(
            limits, [labelled[i] for i in rows]
        )

    everything, folds = np.arange(len(labelled)), _folds(labelled, features)
    held_out: dict[int, Prediction] = {}
    for fold in tracked(sorted(set(folds)), "Cross-validating", progress):
        rows = everything[folds == fold]
        said = predict(
            [labelled[i].first for i in rows], features[rows], *fit(everything[folds != fold])
        )
        held_out |= zip(rows.tolist(), said, strict=True)
    new_head, new_limits = fit(everything)
    before = predict([leaf.first for leaf in labelled], features, head, limits)
    after = [held_out[i] for i in range(len(labelled))]
    return Adaptation(
        new_head,
        new_limits,
        _score(labelled, before, _remembered(head, head)),
        _score(labelled, after, _remembered(new_head, head)),
    )


def predict(
    firsts: list[Prediction], features: Features, head: Head, limits: Thresholds
) -> list[Prediction]:
    """What the served model would say, given both networks' outputs."""
    gated = [first_opinion(p.gournet_probabilities, p.distance, None, limits) for p in firsts]
    seconds = second_opinions(gated, features, head, limits)
    return [b if a.wants_second_opinion else a for a, b in zip(gated, seconds, strict=True)]


def _tightened(limits: Thresholds, labelled: Sequence[LabelledLeaf]) -> Thresholds:
    """Close the gate on the photos that GourNet settled wrongly. That costs time, not accuracy."""
    mistakes = [x.first.distance for x in labelled if is_wrong(x.label, x.first.verdict)]
    distance = max(
        0.5 * limits.gate_distance, min([limits.gate_distance, *(0.9 * d for d in mistakes)])
    )
    return replace(limits, gate_distance=round(distance, 3))


def _folds(labelled: Sequence[LabelledLeaf], features: Features) -> np.ndarray:
    """A fold for each photo. Near-identical photos stay together, whatever their folders say."""
    names = np.unique([leaf.group for leaf in labelled], return_inverse=True)[1]
    unit = directions(features)
    count, groups = connected_components((names[:, None] == names) | (unit @ unit.T > _SAME_LEAF))
    if count < 2:
        raise UsageError("all the labels are of one leaf or tree; label photos from more of them")
    folds, sizes = np.zeros(len(labelled), int), np.zeros(min(_FOLDS, count))
    for group in np.argsort(-np.bincount(groups), kind="stable"):
        folds[groups == group] = smallest = sizes.argmin()
        sizes[smallest] += (groups == group).sum()
    return folds


def _remembered(head: Head, original: Head) -> float:
    opinions, conditions = head(original.examples), head.name.shape[1]
    said = np.where(opinions.unhealthy > 0.5, opinions.names.argmax(axis=1), conditions)
    said[opinions.foreign > 0.5] = conditions + 1
    return float((said == original.example_answers).mean())


def _score(
    labelled: Sequence[LabelledLeaf], said: Sequence[Prediction], remembered: float
) -> Score:
    pairs = [(leaf.label, p) for leaf, p in zip(labelled, said, strict=True)]
    right = sum(is_right(label, p.verdict) for label, p in pairs)
    wrong = sum(is_wrong(label, p.verdict) for label, p in pairs)
    undecided = sum(not is_decided(p.verdict) and p.verdict != label for label, p in pairs)
    sides = sum(
        (label == HEALTHY) != (p.top_class == HEALTHY) for label, p in pairs if label != NOT_A_LEAF
    )
    return Score(right, len(pairs) - right - wrong - undecided, undecided, wrong, sides, remembered)

"""Refit a model to a user's labels, and compare it with the one in use on unseen ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF
from gournet.domain.leaves import Sight
from gournet.domain.model_changes import Score
from gournet.domain.teaching import guess, lacking
from gournet.model.bundle import Bundle, Thresholds
from gournet.model.head import Head, answers, directions
from gournet.model.serving.verdicts import Prediction, features_of, first_opinion, second_opinions
from gournet.model.training.evaluation import is_decided, is_right, is_wrong
from gournet.model.training.head_fitting import refit_head
from gournet.runtime.errors import UsageError
from gournet.runtime.progress import Progress, tracked

_FOLDS = 5
_SAME_LEAF = 0.97  # cosine similarity
_MAY_SETTLE_WRONGLY = 0.01  # of the labelled leaves

Rows = NDArray[np.bool_]


@dataclass(frozen=True)
class Seen:
    """Both networks' outputs for a leaf."""

    first: Prediction
    sight: Sight


@dataclass(frozen=True)
class Judge:
    """The parts of a model that adapting changes."""

    head: Head
    limits: Thresholds

    def __call__(self, leaves: Sequence[Seen]) -> list[Prediction]:
        """What the served model would say."""
        if not leaves:
            return []
        firsts = [
            first_opinion(x.first.gournet_probabilities, x.first.is_familiar, None, self.limits)
            for x in leaves
        ]
        seconds = second_opinions(firsts, [leaf.sight for leaf in leaves], self.head, self.limits)
        return [b if a.wants_second_opinion else a for a, b in zip(firsts, seconds, strict=True)]


def judge_of(bundle: Bundle) -> Judge:
    if bundle.head is None:
        raise UsageError(f"the model {bundle.version} has no second opinion to adapt")
    return Judge(bundle.head, bundle.thresholds)


@dataclass(frozen=True)
class Learner:
    """A model as it was trained, with the user's leaves as it sees them."""

    bundle: Bundle
    labels: Sequence[str]  # each a class, `other` or `not_a_leaf`
    labelled: Sequence[Seen]
    unlabelled: Sequence[Seen]

    def fit(self, rows: Rows) -> Judge:
        trained = judge_of(self.bundle)
        if not rows.any():
            return trained
        labels, leaves = _among(self.labels, rows), _among(self.labelled, rows)
        targets = np.array([answers(self.bundle.classes).index(label) for label in labels])
        guesses, others = (
            [guess(p.verdict, p.leaning) for p in trained(x)] for x in (leaves, self.unlabelled)
        )
        unspoken = lacking(zip(labels, guesses, strict=True), others).keys() - {HEALTHY}
        anchors = _among(self.unlabelled, np.isin(others, list(unspoken)))
        features, held = (features_of([leaf.sight for leaf in x]) for x in (leaves, anchors))
        head = refit_head(trained.head, features, targets, held)
        return Judge(head, _tightened(trained.limits, labels, leaves))

    def cross_validate(
        self, folds: np.ndarray, rows: Rows, progress: Progress
    ) -> dict[int, Prediction]:
        """For each of these rows, what it says after learning those in the other folds."""
        said: dict[int, Prediction] = {}
        for fold in tracked(sorted(set(folds[rows])), "Cross-validating", progress):
            own = rows & (folds == fold)
            predictions = self.fit(rows & ~own)(_among(self.labelled, own))
            said |= zip(np.flatnonzero(own).tolist(), predictions, strict=True)
        return said

    def score(self, said: dict[int, Prediction], judge: Judge) -> Score:
        pairs = [(label, said[i]) for i, label in enumerate(self.labels)]
        right = sum(is_right(label, p.verdict) for label, p in pairs)
        wrong = sum(is_wrong(label, p.verdict) for label, p in pairs)
        undecided = sum(not is_decided(p.verdict) and p.verdict != label for label, p in pairs)
        top = sum(is_right(label, p.top_class) for label, p in pairs if label != NOT_A_LEAF)
        trained = judge_of(self.bundle).head
        kept = min(1.0, _remembered(judge.head, trained) / _remembered(trained, trained))
        return Score(right, len(pairs) - right - wrong - undecided, undecided, wrong, top, kept)


@dataclass(frozen=True)
class Incumbent:
    """The model in use."""

    judge: Judge
    learner: Learner  # what it was adapted from, or itself
    learnt: Rows  # the labels that it was adapted to


def adapt(
    learner: Learner, incumbent: Incumbent, groups: Sequence[str], progress: Progress
) -> tuple[Judge, Score, Score]:
    """The adapted model, the incumbent's score and its own. Leaves of a group share a fold."""
    folds, everything = _folds(groups, learner.labelled), np.ones(len(groups), bool)
    # The labels that the incumbent has learnt would flatter it, so for those it learns afresh.
    before = dict(enumerate(incumbent.judge(incumbent.learner.labelled)))
    before |= incumbent.learner.cross_validate(folds, incumbent.learnt, progress)
    after, adapted = learner.cross_validate(folds, everything, progress), learner.fit(everything)
    return adapted, incumbent.learner.score(before, incumbent.judge), learner.score(after, adapted)


def _among[T](items: Sequence[T], rows: Rows) -> list[T]:
    return list(compress(items, rows))


def _tightened(limits: Thresholds, labels: Sequence[str], leaves: Sequence[Seen]) -> Thresholds:
    """Ask more of GourNet where it settled leaves wrongly. That costs time, not accuracy."""
    firsts = zip(labels, (leaf.first for leaf in leaves), strict=True)
    mistakes = sorted(max(p.probabilities.values()) for x, p in firsts if is_wrong(x, p.verdict))
    too_many = mistakes[: max(0, len(mistakes) - int(_MAY_SETTLE_WRONGLY * len(labels)))]
    needed = round(too_many[-1] + 0.01, 3) if too_many else 0
    return replace(limits, gate_confidence=max(limits.gate_confidence, needed))


def _folds(groups: Sequence[str], leaves: Sequence[Seen]) -> np.ndarray:
    """Near-identical photos stay together too, whatever their folders say."""
    names = np.unique(groups, return_inverse=True)[1]
    unit = directions(features_of([leaf.sight for leaf in leaves]))
    count, parts = connected_components((names[:, None] == names) | (unit @ unit.T > _SAME_LEAF))
    if count < 2:
        raise UsageError("all the labels are of one leaf or tree; label photos from more of them")
    folds, sizes = np.zeros(len(groups), int), np.zeros(min(_FOLDS, count))
    for part in np.argsort(-np.bincount(parts), kind="stable"):
        folds[parts == part] = smallest = sizes.argmin()
        sizes[smallest] += (parts == part).sum()
    return folds


def _remembered(head: Head, original: Head) -> float:
    """Damage that had no name in training is remembered under any."""
    opinions, conditions = head(original.examples), head.name.shape[1]
    truth, other = original.example_answers, conditions - 1
    names = np.where(truth == other, other, opinions.names.argmax(axis=1))
    said = np.where(opinions.unhealthy > 0.5, names, conditions)
    said[opinions.foreign > 0.5] = conditions + 1
    return float((said == truth).mean())

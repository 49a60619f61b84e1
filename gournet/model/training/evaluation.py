"""Score predictions against known labels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from gournet.domain.conditions import HEALTHY, NOT_A_LEAF, OTHER, UNSURE
from gournet.domain.proportions import wilson
from gournet.model.serving.verdicts import Prediction

Scored = tuple[str, Prediction]  # the true label, and what the model said


@dataclass(frozen=True)
class Share:
    count: int
    of: int
    share: float | None
    low: float
    high: float


@dataclass(frozen=True)
class CalibrationBin:
    photos: int
    confidence: float
    accuracy: float


@dataclass(frozen=True)
class Evaluation:
    model: str
    photos: int
    unreadable: int
    accuracy: Share  # of top_class. Any disease is right for a photo labelled `diseased`
    gournet_accuracy: Share
    verdict_accuracy: Share  # among decided leaves; `other` for a named disease is not right
    settled_by_gournet: Share
    undecided: Share
    wrong_verdicts: Share  # healthy for unhealthy, the reverse, or the wrong disease
    balanced_accuracy: float | None  # healthy against unhealthy, by top_class
    healthy_called_healthy: Share
    healthy_called_unhealthy: Share
    unhealthy_called_healthy: Share
    healthy_cleared: Share  # by GourNet alone
    unhealthy_cleared: Share
    right_top_class: Share  # these four: among photos labelled with a named disease
    right_name: Share
    wrong_name: Share
    called_other: Share
    non_leaves_diagnosed: Share
    recall: dict[str, Share]
    confusion: dict[str, dict[str, int]]  # label, then verdict
    calibration: list[CalibrationBin]
    calibration_error: float | None


def evaluate(model: str, scored: Sequence[Scored], unreadable: int = 0) -> Evaluation:
    leaves = [(label, p) for label, p in scored if label != NOT_A_LEAF]
    healthy = [p for label, p in leaves if label == HEALTHY]
    unhealthy = [p for label, p in leaves if label != HEALTHY]
    named = [(label, p.verdict) for label, p in leaves if label not in (HEALTHY, OTHER)]
    decided = [(label, p) for label, p in leaves if is_decided(p.verdict)]
    labels = sorted({label for label, _ in scored})
    bins = _calibration(leaves)
    sides = [[p.top_class == HEALTHY for p in healthy], [p.top_class != HEALTHY for p in unhealthy]]
    gaps = [b.photos * abs(b.confidence - b.accuracy) for b in bins]
    return Evaluation(
        model=model,
        photos=len(scored),
        unreadable=unreadable,
        accuracy=_share([is_right(label, p.top_class) for label, p in leaves]),
        gournet_accuracy=_share([is_right(label, p.gournet_class) for label, p in leaves]),
        verdict_accuracy=_share([is_right(label, p.verdict) for label, p in decided]),
        settled_by_gournet=_share([not p.features and is_decided(p.verdict) for _, p in scored]),
        undecided=_share([not is_decided(p.verdict) for _, p in leaves]),
        wrong_verdicts=_share([is_wrong(label, p.verdict) for label, p in leaves]),
        balanced_accuracy=fmean(map(fmean, sides)) if all(sides) else None,
        healthy_called_healthy=_share([p.verdict == HEALTHY for p in healthy]),
        healthy_called_unhealthy=_share([is_wrong(HEALTHY, p.verdict) for p in healthy]),
        unhealthy_called_healthy=_share([p.verdict == HEALTHY for p in unhealthy]),
        healthy_cleared=_share([_is_cleared(p) for p in healthy]),
        unhealthy_cleared=_share([_is_cleared(p) for p in unhealthy]),
        right_top_class=_share([p.top_class == x for x, p in leaves if x not in (HEALTHY, OTHER)]),
        right_name=_share([said == label for label, said in named]),
        wrong_name=_share([is_wrong(label, said) and said != HEALTHY for label, said in named]),
        called_other=_share([said == OTHER for _, said in named]),
        non_leaves_diagnosed=_share([is_decided(p.verdict) for x, p in scored if x == NOT_A_LEAF]),
        recall={
            name: _share([is_right(name, p.top_class) for label, p in leaves if label == name])
            for name in labels
            if name != NOT_A_LEAF
        },
        confusion={
            name: dict(Counter(p.verdict for x, p in scored if x == name)) for name in labels
        },
        calibration=bins,
        calibration_error=sum(gaps) / len(leaves) if leaves else None,
    )


def is_decided(verdict: str) -> bool:
    return verdict not in (UNSURE, NOT_A_LEAF)


def is_right(label: str, answer: str) -> bool:
    return answer == label or (label == OTHER and answer != HEALTHY and is_decided(answer))


def is_wrong(label: str, verdict: str) -> bool:
    vague = verdict == OTHER and label not in (HEALTHY, NOT_A_LEAF)
    return is_decided(verdict) and not is_right(label, verdict) and not vague


def _is_cleared(prediction: Prediction) -> bool:
    return prediction.verdict == HEALTHY and not prediction.sight


def _share(hits: list[bool]) -> Share:
    share = fmean(hits) if hits else None
    return Share(sum(hits), len(hits), share, *wilson(share or 0.0, len(hits)))


def _calibration(leaves: Sequence[Scored]) -> list[CalibrationBin]:
    bins: dict[int, list[tuple[float, bool]]] = {}
    for label, p in leaves:
        confidence = p.probabilities[p.top_class]
        if label == OTHER and p.top_class != HEALTHY:  # only "unhealthy" can be checked
            confidence = 1 - p.probabilities.get(HEALTHY, 0.0)
        entry = (confidence, is_right(label, p.top_class))
        bins.setdefault(min(9, int(confidence * 10)), []).append(entry)
    return [
        CalibrationBin(len(rows), fmean(c for c, _ in rows), fmean(right for _, right in rows))
        for _, rows in sorted(bins.items())
    ]

"""A model's scores, laid out for a page or a terminal."""

from dataclasses import dataclass

from gournet.model.training.evaluation import Evaluation, Share

_SHARES = {
    "accuracy": "Top class right",
    "gournet_accuracy": "GourNet alone right",
    "verdict_accuracy": "Decided verdicts right",
    "settled_by_gournet": "Settled by GourNet",
    "undecided": "Undecided",
    "wrong_verdicts": "Wrong verdicts",
    "healthy_called_healthy": "Healthy called healthy",
    "healthy_called_unhealthy": "Healthy called unhealthy",
    "unhealthy_called_healthy": "Unhealthy called healthy",
    "healthy_cleared": "GourNet cleared, healthy",
    "unhealthy_cleared": "GourNet cleared, unhealthy",
    "right_top_class": "Disease as the top class",
    "right_name": "Disease named rightly",
    "wrong_name": "Disease named wrongly",
    "called_other": "Disease called other",
    "non_leaves_diagnosed": "Non-leaves diagnosed",
}


@dataclass(frozen=True)
class EvaluationView:
    scores: Evaluation
    shares: list[tuple[str, Share]]  # those that the photos could measure
    verdicts: list[str]


def evaluation_view(scores: Evaluation, classes: list[str]) -> EvaluationView:
    shares = [(name, getattr(scores, key)) for key, name in _SHARES.items()]
    said = {verdict for row in scores.confusion.values() for verdict in row}
    verdicts = sorted(said, key=lambda verdict: (verdict not in classes, verdict))
    return EvaluationView(scores, [(name, share) for name, share in shares if share.of], verdicts)

"""The served model: GourNet on every leaf, and a second opinion on those that it leaves open."""

from collections.abc import Sequence

import numpy as np

from gournet.domain.leaves import Sight
from gournet.model.attention import peaks, pooled
from gournet.model.bundle import Bundle, Thresholds
from gournet.model.finding.network import leaf_maps
from gournet.model.graphs import Floats
from gournet.model.head import compact, softmax
from gournet.model.preprocess import LevelLeaf, Shown, with_margin
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.engines import make_engine
from gournet.model.serving.verdicts import Prediction, first_opinion, rounded, second_opinions
from gournet.photos.quality import flaw
from gournet.runtime.settings import Settings

_AT_ONCE = 32  # leaves whose tokens are in memory


class Classifier:
    def __init__(self, bundle: Bundle, settings: Settings) -> None:
        self.bundle = bundle
        self._mode = settings.second_opinion
        self._engine = make_engine(bundle, backbone_of(settings), settings.device)

    def has_second_opinion(self) -> bool:
        return self._mode != "never" and bool(self.bundle.head) and self._engine.has_backbone()

    def works(self) -> bool:
        """Try each network on a picture that is known to be harmless."""
        shown = [Shown(np.indices((240, 320, 3)).sum(axis=0).astype(np.uint8))]
        try:
            leaf_maps(shown[0].pixels)
            firsts = self.first_opinions(shown)
            if self.has_second_opinion() and self.bundle.head:
                sights = self.sights(shown, [None])
                second_opinions(firsts, sights, self.bundle.head, self.bundle.thresholds)
        except Exception:
            return False
        return True

    def __call__(
        self, shown: Sequence[Shown], stored: Sequence[Sight | None] = ()
    ) -> list[Prediction]:
        """`stored` gives what was seen in each photo before, to spare the backbone."""
        known = list(stored) or [None] * len(shown)
        results = self.first_opinions(shown)
        asked = [
            i
            for i, result in enumerate(results)
            if result.wants_second_opinion or (self._mode == "always" and not result.reason)
        ]
        if asked and self.has_second_opinion() and self.bundle.head:
            sights = self.sights([shown[i] for i in asked], [known[i] for i in asked])
            firsts = [results[i] for i in asked]
            seconds = second_opinions(firsts, sights, self.bundle.head, self.bundle.thresholds)
            for i, second in zip(asked, seconds, strict=True):
                results[i] = second
        return results

    def first_opinions(self, shown: Sequence[Shown]) -> list[Prediction]:
        if not shown:
            return []
        bundle, limits = self.bundle, self.bundle.thresholds
        inputs = [with_margin(s.leaf.pixels) if bundle.sees_leaf else s.square for s in shown]
        logits, features = self._engine.gournet(inputs)
        familiar = np.array([not bundle.sees_leaf or _is_as_asked(s.leaf, limits) for s in shown])
        if limits.gate_distance is not None:
            familiar &= (
                bundle.gate.distance(features, logits.argmax(axis=1)) <= limits.gate_distance
            )
        chances = (dict(zip(bundle.classes, row, strict=True)) for row in rounded(softmax(logits)))
        return [
            first_opinion(by_class, is_familiar, one.flaw or flaw(one.square), limits)
            for by_class, is_familiar, one in zip(chances, familiar.tolist(), shown, strict=True)
        ]

    def sights(self, shown: Sequence[Shown], stored: Sequence[Sight | None]) -> list[Sight]:
        unseen = [one for one, sight in zip(shown, stored, strict=True) if not sight]
        runs = (unseen[i : i + _AT_ONCE] for i in range(0, len(unseen), _AT_ONCE))
        tokens = (t for run in runs for t in self._engine.backbone([s.leaf.pixels for s in run]))
        fresh = map(self._sight, unseen, tokens, strict=True)
        return [sight or next(fresh) for sight in stored]

    def _sight(self, shown: Shown, tokens: Floats) -> Sight:
        if not self.bundle.attention:
            return Sight(compact(pooled(tokens)).tobytes(), [])
        features, evidence = self.bundle.attention(tokens)
        places = (shown.leaf.in_photo(*peak) for peak in peaks(evidence))
        marks = [[round(x, 3), round(y, 3)] for x, y in places if 0 <= x <= 1 and 0 <= y <= 1]
        return Sight(compact(features).tobytes(), marks)


def _is_as_asked(leaf: LevelLeaf, limits: Thresholds) -> bool:
    return leaf.shade >= limits.least_shade and leaf.slenderness >= limits.least_slenderness

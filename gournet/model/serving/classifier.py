"""The served model: GourNet on every photo, and a second opinion where the gate asks for one."""

from collections.abc import Sequence

import numpy as np

from gournet.model.bundle import Bundle
from gournet.model.head import Features, compact, softmax
from gournet.model.preprocess import gournet_input, leaf_input
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.engines import make_engine
from gournet.model.serving.verdicts import Prediction, first_opinion, rounded, second_opinions
from gournet.photos.pixels import Pixels
from gournet.photos.quality import flaw
from gournet.runtime.settings import Settings


class Classifier:
    def __init__(self, bundle: Bundle, settings: Settings) -> None:
        self.bundle = bundle
        self._mode = settings.second_opinion
        self._engine = make_engine(bundle, backbone_of(settings), settings.device)

    def has_second_opinion(self) -> bool:
        return self._mode != "never" and bool(self.bundle.head) and self._engine.has_backbone()

    def works(self) -> bool:
        """Try each network on a picture that is known to be harmless."""
        picture = np.indices((240, 320, 3)).sum(axis=0).astype(np.uint8)
        try:
            [first] = self.first_opinions([picture])
            if self.has_second_opinion() and self.bundle.head:
                features = self.features([picture])
                second_opinions([first], features, self.bundle.head, self.bundle.thresholds)
        except Exception:
            return False
        return True

    def __call__(
        self, photos: Sequence[Pixels], stored: Sequence[bytes | None] = ()
    ) -> list[Prediction]:
        """`stored` gives each photo's features where they are known, to spare the backbone."""
        results = self.first_opinions(photos)
        asked = [
            i
            for i, result in enumerate(results)
            if result.wants_second_opinion or (self._mode == "always" and not result.reason)
        ]
        if asked and self.has_second_opinion() and self.bundle.head:
            features = self.features(
                [photos[i] for i in asked], [stored[i] for i in asked if stored]
            )
            firsts = [results[i] for i in asked]
            seconds = second_opinions(firsts, features, self.bundle.head, self.bundle.thresholds)
            for i, second in zip(asked, seconds, strict=True):
                results[i] = second
        return results

    def first_opinions(self, photos: Sequence[Pixels]) -> list[Prediction]:
        if not photos:
            return []
        bundle = self.bundle
        squares = [gournet_input(photo) for photo in photos]
        logits, features = self._engine.gournet(squares)
        distances = bundle.gate.distance(features, logits.argmax(axis=1)).tolist()
        chances = (dict(zip(bundle.classes, row, strict=True)) for row in rounded(softmax(logits)))
        return [
            first_opinion(by_class, distance, flaw(square), bundle.thresholds)
            for by_class, distance, square in zip(chances, distances, squares, strict=True)
        ]

    def features(self, photos: Sequence[Pixels], stored: Sequence[bytes | None] = ()) -> Features:
        known = list(stored) or [None] * len(photos)
        leaves = [leaf_input(photo) for photo, row in zip(photos, known, strict=True) if not row]
        fresh = iter(compact(self._engine.backbone(leaves)) if leaves else ())
        return np.array([np.frombuffer(row, np.int8) if row else next(fresh) for row in known])

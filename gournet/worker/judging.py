"""Classify what has been read, keep its pictures, and gather the results to commit."""

import logging
from collections.abc import Iterable, Iterator, Sequence

from gournet.db.contents import Contents, FoundLeaf, StoredPrediction
from gournet.db.database import Database
from gournet.db.jobs import FileJob, LeafJob, PhotoJob
from gournet.db.results import Results, known_photos, stored_sights
from gournet.domain.reasons import Reason
from gournet.model.finding.splitting import Split
from gournet.model.serving.classifier import Classifier
from gournet.model.serving.verdicts import Prediction
from gournet.photos.decode import Decoded, encode_jpeg
from gournet.photos.previews import Previews
from gournet.worker.reading import NewFile, Read, Refused, StoredLeaf, StoredPhoto

log = logging.getLogger(__name__)

_CHUNK = 32  # leaves in memory at once


class Judge:
    def __init__(self, classifier: Classifier, database: Database, previews: Previews) -> None:
        self._classifier, self._database, self._previews = classifier, database, previews
        self._results = Results(classifier.bundle.version)

    def judge(self, items: Iterable[Read]) -> Results:
        for chunk in _chunks(items):
            self._judge_new([item for item in chunk if isinstance(item, NewFile)])
            self._judge_again([item for item in chunk if isinstance(item, StoredLeaf)])
            for item in chunk:
                if isinstance(item, StoredPhoto):
                    found = self._contents([item.original]) if item.original else [item.layout]
                    self._results.searched[item.job] = found[0]
                elif isinstance(item, Refused):
                    self._note(item)
        return self._results

    def _judge_new(self, new: list[NewFile]) -> None:
        if not new:
            return
        with self._database.read() as connection:
            known = known_photos(connection, [item.decoded.fingerprint for item in new])
        by_content = {
            item.decoded.fingerprint: (item.decoded, item.split) for item in reversed(new)
        }
        unseen = [
            key for key in by_content if key not in known and key not in self._results.contents
        ]
        found = self._contents([by_content[key] for key in unseen])
        self._results.contents.update(zip(unseen, found, strict=True))
        for fingerprint in unseen:
            self._previews.save(fingerprint, by_content[fingerprint][0].preview())
        for photo, split in map(by_content.__getitem__, known):  # a copy mends lost pictures
            if not self._previews.has(photo.fingerprint):
                self._previews.save(photo.fingerprint, photo.preview())
            self._keep_crops(photo, split, only_lost=True)
        self._results.readings += [item.reading for item in new]

    def _contents(self, photos: Sequence[tuple[Decoded, Split]]) -> list[Contents]:
        said = iter(self._classifier([p.shown for _, split in photos for p in split.pieces]))
        found = []
        for photo, split in photos:
            leaves = [
                FoundLeaf(self._stored(next(said)), piece.box, piece.outline, crop)
                for piece, crop in zip(split.pieces, self._keep_crops(photo, split), strict=True)
            ]
            found.append(Contents(split.layout, photo.side, leaves))
        return found

    def _keep_crops(
        self, photo: Decoded, split: Split, only_lost: bool = False
    ) -> list[str | None]:
        """Return their names, which hold the leaf's place so as never to mean another leaf."""
        names: list[str | None] = []
        for piece in split.pieces:
            place = f"{piece.box.left * 1000:.0f}-{piece.box.top * 1000:.0f}-{len(names) + 1}"
            names.append(name := f"{photo.fingerprint}-{place}" if piece.outline else None)
            if name and not (only_lost and self._previews.has(name)):
                self._previews.save(name, encode_jpeg(piece.shown.pixels, quality=90))
        return names

    def _judge_again(self, stored: list[StoredLeaf]) -> None:
        if not stored:
            return
        ids = [item.job.leaf_id for item in stored]
        with self._database.read() as connection:
            sights = stored_sights(connection, ids, self._classifier.bundle.backbone_id)
        said = self._classifier([item.shown for item in stored], [*map(sights.get, ids)])
        for item, prediction in zip(stored, said, strict=True):
            self._results.rescored[item.job] = self._stored(prediction)

    def _note(self, item: Refused) -> None:
        job, refusal, results = item.job, item.refusal, self._results
        if isinstance(job, LeafJob):
            log.warning("leaf %d keeps its earlier verdict: %s", job.leaf_id, refusal)
            results.rescored[job] = None
        elif isinstance(job, PhotoJob):
            log.warning("photo %d was not searched for leaves: %s", job.photo_id, refusal)
            results.searched[job] = None
        elif isinstance(job, FileJob):
            may_work_later = refusal.reason in (Reason.UNREADABLE, Reason.OUT_OF_REACH)
            (results.unreadable if may_work_later else results.refused)[job] = refusal

    def _stored(self, said: Prediction) -> StoredPrediction:
        return StoredPrediction(
            model=self._results.model,
            verdict=said.verdict,
            top_class=said.top_class,
            leaning=said.leaning,
            confidence=said.probabilities[said.top_class],
            decided_by=said.decided_by,
            gournet_class=said.gournet_class,
            probabilities=list(said.probabilities.values()),
            gournet_probabilities=list(said.gournet_probabilities.values()) if said.sight else None,
            reason=said.reason,
            wants_second_opinion=said.wants_second_opinion,
            features=said.features,
            marks=said.sight.marks if said.sight else None,
            damage_chance=said.damage_chance if said.counts_by_chance else None,
            leaning_chance=said.probabilities[said.leaning] if said.counts_by_chance else None,
        )


def _chunks(items: Iterable[Read]) -> Iterator[list[Read]]:
    chunk, leaves = [], 0
    for item in items:
        chunk.append(item)
        is_split = isinstance(item, StoredPhoto) and item.original
        leaves += len(item.split.pieces) if isinstance(item, NewFile) else _CHUNK if is_split else 1
        if leaves >= _CHUNK:
            yield chunk
            chunk, leaves = [], 0
    yield chunk

"""Store many photos with chosen verdicts, through the real ledger but with no files or networks."""

import itertools
import os
from dataclasses import replace
from datetime import datetime

from gournet.db import jobs, ledger, results
from gournet.db.contents import Contents, FoundLeaf, StoredPrediction
from gournet.domain.dates import DateSource, Taken
from gournet.domain.files import File, Signature
from gournet.domain.layouts import Box, Layout
from gournet.domain.reasons import Reason
from gournet.watcher.orchard_identity import OrchardFolders
from gournet.watcher.source_identity import source_at
from gournet.worker.active_model import ensure_model

_serial = itertools.count()
DAY = datetime(2026, 12, 1, 9)


def store(farm, folder, verdicts, taken=DAY, position=None, leaves=1, features=False):
    """`verdicts` maps a verdict, or (verdict, likeliest disease), to a number of photos.

    For an unsure one, its chance of damage may follow.
    """
    database = farm.database
    bundle = ensure_model(farm.home, database)
    source = source_at(database, os.fsencode(farm.photos.resolve()), None)
    orchard = OrchardFolders(database, source).orchard_id(folder.encode())
    named = {
        f"{next(_serial):08}.jpg".encode(): v for v, count in verdicts.items() for _ in range(count)
    }
    files = [File(folder.encode(), name, orchard, Signature(1, 1, 1)) for name in named]
    with database.write() as connection:
        ledger.record_files(connection, source.id, files, {})
    while True:
        with database.write() as connection:
            claimed = jobs.claim(connection, "history 0 0", 2000, 60, [])
        if not claimed:
            return
        batch = results.Results(bundle.version)
        for job in claimed:
            key, dated = os.urandom(16).hex(), Taken(taken, False, DateSource.EXIF)
            batch.readings.append(results.Reading(job, key, key * 2, dated, position))
            said = _prediction(bundle, named[job.name])
            if features and said.verdict != "healthy":
                said = replace(said, features=os.urandom(1500))
            boxes = (Box(i / leaves, 0, (i + 1) / leaves, 1) for i in range(leaves))
            layout = Layout.SHEET if leaves > 1 else Layout.LEAF
            batch.contents[key] = Contents(layout, 240, [FoundLeaf(said, box) for box in boxes])
        results.commit(database, "history 0 0", claimed, batch)


def survey(farm, orchard, on_each_tree, trees=20, first=1, **more):
    """Ten leaves to a tree. Those that are not given are healthy."""
    verdicts = on_each_tree | {"healthy": 10 - sum(on_each_tree.values())}
    for tree in range(first, first + trees):
        store(farm, f"{orchard}/tree-{tree}", verdicts, **more)


def _prediction(bundle, said):
    verdict, leaning, *chance = said if isinstance(said, tuple) else (said, "die_back")
    chance = (chance or [0.6])[0] if verdict == "unsure" else None
    top = verdict if verdict in bundle.classes else leaning
    return StoredPrediction(
        model=bundle.version,
        verdict=verdict,
        top_class=top,
        leaning=leaning,
        confidence=0.93,
        decided_by="gournet",
        gournet_class=top,
        probabilities=[0.93 if name == top else 0.01 for name in bundle.classes],
        gournet_probabilities=None,
        reason={
            "unsure": Reason.BORDERLINE if chance else Reason.BLURRED,
            "not_a_leaf": Reason.NO_LEAF,
        }.get(verdict),
        damage_chance=chance,
        leaning_chance=chance,
        wants_second_opinion=False,
        features=None,
    )

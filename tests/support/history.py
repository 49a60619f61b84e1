"""Store many photos with chosen verdicts, through the real ledger but with no files or networks."""

import itertools
import os
from datetime import datetime

from gournet.db import jobs, ledger, orchards, results, sources
from gournet.photos.dates import Taken
from gournet.worker.shelf import Shelf

_serial = itertools.count()
DAY = datetime(2026, 12, 1, 9)


def store(farm, folder, verdicts, taken=DAY, position=None):
    """`verdicts` maps a verdict, or ("unsure", likeliest disease), to a number of photos."""
    database = farm.database
    bundle = Shelf(farm.settings.home, database).start()
    source = sources.register_source(database, os.fsencode(farm.photos.resolve()))
    orchard = orchards.add_orchard(database, folder.split("/")[0], source)
    named = {
        f"{next(_serial):08}.jpg".encode(): v for v, count in verdicts.items() for _ in range(count)
    }
    ledger.record_files(
        database,
        source,
        [ledger.Sighting(folder.encode(), name, orchard, (1, 1, 1)) for name in named],
    )
    while True:
        with database.write() as connection:
            claimed = jobs.claim(connection, "history 0 0", 2000, 60, [])
        if not claimed:
            return
        batch = results.Results(bundle.version)
        for job in claimed:
            verdict, leaning = v if isinstance(v := named[job.name], tuple) else (v, "die_back")
            top = verdict if verdict in bundle.classes else leaning
            key = os.urandom(16).hex()
            batch.readings.append(
                results.Reading(job, key, key * 2, Taken(taken, "exif", False), position)
            )
            batch.predictions[key] = {
                "model": bundle.version,
                "verdict": verdict,
                "top_class": top,
                "leaning": leaning,
                "confidence": 0.93,
                "decided_by": "gournet",
                "gournet_class": top,
                "probabilities": [0.93 if name == top else 0.01 for name in bundle.classes],
                "gournet_probabilities": None,
                "reason": "made up" if verdict in ("unsure", "not_a_leaf") else None,
                "wants_second_opinion": False,
                "features": None,
            }
        results.commit(database, "history 0 0", claimed, batch)

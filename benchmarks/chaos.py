"""The long chaos test, on default settings: python -m benchmarks.chaos [PHOTOS KILLS SEED]"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.tables import row, table
from tests.support.chaos import run_chaos
from tests.support.farm import Farm
from tests.support.servers import Postgres, Redis

if __name__ == "__main__":
    photos, kills, seed = map(int, sys.argv[1:] or (20_000, 50, 1))
    table(f"{photos:,} photos, {kills} faults", "Mode", "Faults", "Last fault to last row")
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Redis()) as redis,
        closing(Postgres()) as postgres,
    ):
        servers = {
            "database_url": postgres.new_database(),
            "broker_url": redis.url,
            "concurrency": 1,
        }
        for mode, settings, *running in (("Pool", {}), ("Celery", servers, redis, postgres)):
            with closing(Farm(Path(scratch, mode), **settings)) as farm:
                faults, seconds = run_chaos(farm, photos, kills, seed, *running)
            row(
                mode,
                ", ".join(f"{name} {count}" for name, count in sorted(faults.items())),
                f"{seconds:.0f} s",
            )
    print("\nEvery photo was counted once, in its own orchard, and the reports' totals agree.")

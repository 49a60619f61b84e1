"""The long chaos test: python -m benchmarks.chaos [PHOTOS FAULTS SEED [pool] [celery]]"""

import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.tables import row, table
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.model.serving.backbone import backbone_of
from gournet.runtime.progress import silent
from gournet.runtime.settings import Settings
from tests.support.chaos import CELERY, KILLS, QUICK, SLOW, run_chaos
from tests.support.farm import Farm
from tests.support.servers import Postgres, Redis


def run(mode, photos, faults, seed):
    (backbone := backbone_of(Settings())).prepare(load_bundle(SHIPPED), silent)
    kinds, settings, servers = [*KILLS, *KILLS, *QUICK, *SLOW], {}, {}
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        if mode == "celery":
            redis = stack.enter_context(closing(Redis()))
            postgres = stack.enter_context(closing(Postgres()))
            kinds, servers = [*kinds, *CELERY], {"redis": redis, "postgres": postgres}
            settings = {
                "database_url": postgres.new_database(),
                "broker_url": redis.url,
                "concurrency": 1,
            }
        farm = Farm(Path(scratch), **settings)
        return run_chaos(farm, photos, faults, seed, kinds, backbone=backbone, **servers)


def listed(counts):
    return ", ".join(f"{name.replace('_', ' ')} {n}" for name, n in sorted(counts.items()))


if __name__ == "__main__":
    photos, faults, seed = map(int, sys.argv[1:4] or (20_000, 100, 1))
    columns = "Mode", "Faults", "Due e-mails", "Checks while stuck", "Last fault to last row"
    table(f"{photos:,} photos, {faults} faults", *columns)
    wrongs = []
    for mode in sys.argv[4:] or ("pool", "celery"):
        found = run(mode, photos, faults, seed)
        figures = listed(found.faults), listed(found.emails), str(found.checks)
        row(mode.title(), *figures, f"{found.recovery:.0f} s")
        wrongs += [f"{mode}: {wrong}" for wrong in found.wrongs]
    print("\nEvery leaf was counted once, in its own orchard and tree, and the reports agree.")
    sys.exit("\n".join(wrongs) or 0)

"""How long each page takes with 200,000 leaves stored: python -m benchmarks.pages"""

import statistics
import tempfile
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import httpx2

from benchmarks.tables import row, table
from gournet.actions.audit import start_audit
from gournet.actions.labels import label_leaves
from tests.support.farm import Farm
from tests.support.history import DAY, store
from tests.support.servers import Postgres

_PAGES = """/ /review /review?orchard=3 /review?teach=1 /photos /photos?skip=150000
/photos?verdict=other&checked=no /photos?orchard=3&verdict=anthracnose /sheets /sheets/9 /model
/data /settings /orchards /orchards/3 /orchards/3/photos /orchards/3/settings /orchards/3/audits
/reports/farm-3/latest.html"""


def fill(farm):
    """20 orchards, each with 50 weekly visits of 20 sheets."""
    for orchard in range(20):
        for week in range(50):
            verdicts = {"healthy": 15, "anthracnose": 3, "other": 1, "unsure": 1}
            day = DAY - timedelta(weeks=week)
            store(farm, f"farm-{orchard}", verdicts, day, leaves=10, features=True)
    label_leaves(farm.site, dict.fromkeys(range(1, 200_000, 50), "healthy"), "benchmark")
    farm.run("report")


def milliseconds(farm):
    audit = start_audit(farm.site, 1, f"{DAY:%Y-%m-%d}")
    scout, grower = (farm.link("farm-3", role) for role in ("scout", "grower"))
    paths = {path: path for path in [*_PAGES.split(), f"/audits/{audit}"]}
    paths |= {"scout": scout, "scout's progress": f"{scout}progress", "grower": grower}
    paths |= {"grower's photos": f"{grower}photos"}
    address = f"http://127.0.0.1:{farm.serve()[1]}"
    time.sleep(10)  # for the reports that are due
    with httpx2.Client(base_url=address, trust_env=False, timeout=60) as client:
        answers = {
            n: [client.get(p).raise_for_status() for _ in range(7)] for n, p in paths.items()
        }
    return {
        name: 1000 * statistics.median(answer.elapsed.total_seconds() for answer in each)
        for name, each in answers.items()
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work, closing(Postgres()) as postgres:
        times = []
        for name, url in (("sqlite", None), ("postgresql", postgres.new_database())):
            with closing(Farm(Path(work, name), database_url=url)) as farm:
                fill(farm)
                times.append(milliseconds(farm))
    table("Pages, in ms: the median of 7", "Page", "SQLite", "PostgreSQL")
    for page in times[0]:
        row(page, *(f"{each[page]:.0f}" for each in times))

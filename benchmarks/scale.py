"""Whether costs stay flat: 200,000 files in the folder, and a million photos in the database."""

import time
from contextlib import suppress
from datetime import timedelta

import psutil

from benchmarks.tables import row, table
from gournet.reports.publish import write_overview
from tests.support.history import DAY, store
from tests.support.photos import jpeg
from tests.support.servers import free_port


def _peak_memory(farm, *command):
    """Seconds, and the largest resident size of any one process, in MB."""
    began, process, peak = time.perf_counter(), farm.start(*command), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(
                peak, *(p.memory_info().rss for p in (process, *process.children(recursive=True)))
            )
        time.sleep(0.25)
    assert process.returncode == 0, farm.log()
    return time.perf_counter() - began, f"{peak / 1e6:.0f} MB"


def many_files(bench):
    table("200,000 files", "What", "Result")
    for name, photos, mode in (
        ("1,200 of 12 MP with the second opinion", bench.photos("jpeg", 1200), "always"),
        ("20,000 small photos", bench.photos("small", 20_000), "never"),
    ):
        with bench.farm(second_opinion=mode) as farm:
            row(f"Largest process, {name}", _peak_memory(farm, "run", photos)[1])
    photos = bench.photos("small", 200_000)
    with bench.farm() as farm:
        seconds, memory = _peak_memory(farm, "run", photos)
        row(
            "Largest process, 200,000 small photos",
            f"{memory}, at {200_000 / seconds:,.0f} photos/s",
        )
        row("`run` again, nothing changed", f"{bench.seconds(farm, 'run', photos):.1f} s")
        row(
            "Database",
            f"{(farm.settings.home / 'gournet.db').stat().st_size / 200_000:.0f} bytes a photo",
        )
        watcher = farm.start("watch", photos, "--serve", "--port", free_port())
        time.sleep(40)
        before = [sum(p.cpu_times()[:2]) for p in (watcher, *watcher.children(recursive=True))]
        time.sleep(120)
        after = [sum(p.cpu_times()[:2]) for p in (watcher, *watcher.children(recursive=True))]
        row(
            "Idle `watch --serve` and its pool, over 2 minutes",
            f"{(sum(after) - sum(before)) / 120:.1%} of a core",
        )
    with bench.farm() as farm:
        _fresh_photo_behind_backlog(farm, photos)


def _fresh_photo_behind_backlog(farm, backlog):
    farm.values["report_time"] = "00:00"
    farm.start("watch", backlog)
    farm.wait_until(lambda: sum(farm.counts().values()) > 199_000)
    (fresh := backlog / "fresh").mkdir()
    try:
        (fresh / "a.jpg").write_bytes(jpeg(1))
        began = time.perf_counter()
        farm.wait_until(
            lambda: (
                (farm.home.reports / "fresh/latest.html").exists() and farm.reported_total("fresh")
            )
        )
        row(
            f"A new orchard's photo to its report, behind {farm.counts()['waiting']:,} waiting",
            f"{time.perf_counter() - began:.0f} s",
        )
    finally:
        (fresh / "a.jpg").unlink()
        fresh.rmdir()


def million(bench):
    table("A million photos in 500 orchards, in SQLite", "What", "Result")
    photos = bench.photos("small", 20_000)
    empty = bench.rate(photos, 20_000)
    with bench.farm() as farm:
        for orchard in range(500):
            for week in range(5):
                sick = (orchard * 7 + week * 11) % 90
                verdicts = {"healthy": 380 - sick, "anthracnose": sick, "other": 10, "unsure": 10}
                store(farm, f"farm-{orchard}", verdicts, DAY + timedelta(weeks=week))
        row("`report`, all 500", f"{bench.seconds(farm, 'report'):.0f} s")
        row(
            "`report --orchard`, which writes the overview too",
            f"{bench.seconds(farm, 'report', '--orchard', 'farm-7'):.1f} s",
        )
        began = time.perf_counter()
        write_overview(farm.database, farm.home, time.time())
        row("The overview alone", f"{time.perf_counter() - began:.2f} s")
        row("`status`", f"{bench.seconds(farm, 'status'):.1f} s")
        seconds, memory = _peak_memory(farm, "export", "photos", "-o", "photos.csv")
        row("`export photos`", f"{10**6 / seconds:,.0f} rows/s, in {memory}")
        row("`export prevalence`", f"{bench.seconds(farm, 'export', 'prevalence'):.1f} s")
        row(
            "`run` on 20,000 more, against an empty database",
            f"{20_000 / bench.seconds(farm, 'run', photos) / empty:.0%} of the rate",
        )

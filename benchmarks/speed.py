"""Time the product beside two baselines: python -m benchmarks.speed DATA [SECTION ...]"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil

from benchmarks import scale, stages
from benchmarks.baselines import expert_rate, plain_rate
from benchmarks.inputs import photo_set
from benchmarks.tables import row, table
from tests.support.farm import Farm
from tests.support.photos import jpeg
from tests.support.servers import Postgres, Redis


class Bench:
    def __init__(self, data, work, redis, postgres):
        self.data, self.work, self.redis, self.postgres = data, work, redis, postgres

    def photos(self, kind, count):
        return photo_set(self.work, self.data, kind, count)

    @contextmanager
    def farm(self, **settings):
        folder = Path(tempfile.mkdtemp(dir=self.work))
        os.sync()  # or the last run's writing would be charged to this one
        with closing(Farm(folder, **settings)) as farm:
            yield farm
        shutil.rmtree(folder)

    @staticmethod
    def seconds(farm, *command, repeats=1):
        times = []
        for _ in range(repeats):
            began = time.perf_counter()
            farm.run(*command)
            times.append(time.perf_counter() - began)
        return statistics.median(times)

    def rate(self, photos, count, **settings):
        """The whole `gournet run` process, into an empty home."""
        with self.farm(**settings) as farm:
            seconds = self.seconds(farm, "run", photos)
            counts = farm.counts()
            assert counts["classified"] + counts.get("duplicate", 0) == count, counts
            assert counts["classified"] >= 0.9 * count, counts  # MangoLeafBD repeats 7%
        return count / seconds


def throughput(bench):
    table(
        "Photos a second", "Work", "gournet", "Expert script", "Plain Celery", "× script", "× plain"
    )
    baselines = {}
    for name, kind, count, mode in (
        ("20,000 of 240×320, GourNet alone", "small", 20_000, "never"),
        ("20,000 of 240×320 not trained on, defaults", "unseen", 20_000, "auto"),
        ("1,200 of 12 MP, GourNet alone", "jpeg", 1200, "never"),
        ("1,200 of 12 MP, each with the second opinion", "jpeg", 1200, "always"),
    ):
        photos = bench.photos(kind, count)
        if kind not in baselines:
            baselines[kind] = (
                expert_rate(bench.work, photos),
                plain_rate(photos, count // 6, bench.redis, bench.postgres),
            )
        ours, (expert, plain) = bench.rate(photos, count, second_opinion=mode), baselines[kind]
        row(
            name,
            f"{ours:,.0f}",
            f"{expert:,.0f}",
            f"{plain:,.1f}",
            f"{ours / expert:.2f}",
            f"{ours / plain:.1f}",
        )
    rate = bench.rate(bench.data / "mangoleafbd", 4000, second_opinion="auto")
    row("MangoLeafBD's 4,000, defaults", f"{rate:,.0f}", "", "", "", "")


def cluster(bench):
    table(
        "Celery, Redis and PostgreSQL on the same cores",
        "Photos",
        "Workers",
        "Photos/s",
        "Share of embedded",
        "CPU ms per photo: watcher, PostgreSQL, Redis",
    )
    for name, kind, count, mode in (
        ("240×320", "small", 20_000, "never"),
        ("12 MP, second opinion", "jpeg", 1200, "always"),
    ):
        photos = bench.photos(kind, count)
        embedded = bench.rate(photos, count, second_opinion=mode)
        for workers in (1, 2):
            servers = {"database_url": bench.postgres.new_database(), "broker_url": bench.redis.url}
            with bench.farm(**servers, concurrency=1, second_opinion=mode) as farm:
                for _ in range(workers):
                    farm.start("worker")
                time.sleep(5)
                postmaster = int(
                    Path(bench.postgres.folder, "data/postmaster.pid").read_text().split()[0]
                )
                watched = [psutil.Process(pid) for pid in (postmaster, bench.redis.process.pid)]
                before, began, own = (
                    list(map(_cpu, watched)),
                    time.perf_counter(),
                    psutil.Process().cpu_times(),
                )
                farm.run("run", photos)
                rate = count / (time.perf_counter() - began)
                used = [sum(psutil.Process().cpu_times()[2:4]) - sum(own[2:4])]
                used += [
                    _cpu(process) - earlier
                    for process, earlier in zip(watched, before, strict=True)
                ]
                row(
                    name,
                    workers,
                    f"{rate:,.0f}",
                    f"{rate / embedded:.0%}",
                    ", ".join(f"{1000 * s / count:.3f}" for s in used),
                )


def _cpu(process):
    return sum(sum(p.cpu_times()[:4]) for p in (process, *process.children()))


def waits(bench):
    table("Waits", "What", "Seconds")
    with bench.farm(second_opinion="auto") as farm:
        farm.start_all()
        farm.wait_until(lambda: "watching" in farm.log())
        delays = []
        for i in range(7):
            time.sleep(4.1)
            farm.drop(f"north/{i}.jpg", jpeg(i))
            began = time.perf_counter()
            farm.wait_for_counts(classified=i + 1)
            delays.append(time.perf_counter() - began)
        row("From a file's last byte to its row, worst of 7", f"{max(delays):.1f}")
        farm.close()
        large = next(bench.photos("jpeg", 1200).rglob("*.jpg"))
        for name, *command in (
            ("`--help`", "--help"),
            ("`status`", "status"),
            ("`classify`, 12 MP with the second opinion", "classify", large),
        ):
            row(name, f"{bench.seconds(farm, *command, repeats=5):.2f}")


def other_work(bench):
    table("Other work", "What", "Result")
    for name, kind, count in (
        ("progressive JPEG", "progressive", 200),
        ("HEIC with a thumbnail", "heic", 40),
        ("PNG", "png", 40),
    ):
        row(
            f"`run`, {count} of 12 MP {name}, GourNet alone",
            f"{bench.rate(bench.photos(kind, count), count):.1f} photos/s",
        )
    with bench.farm(second_opinion="auto") as farm:
        small = bench.photos("unseen", 20_000)
        row(
            "`classify`, 20,000 of 240×320",
            f"{20_000 / bench.seconds(farm, 'classify', small):,.0f} photos/s",
        )
        farm.run("run", small)
        row(
            "`reprocess --all`, the same",
            f"{20_000 / bench.seconds(farm, 'reprocess', '--all'):,.0f} photos/s",
        )
    with bench.farm(second_opinion="auto") as farm:
        farm.run("run", bench.data / "other-orchards")
        lines = [f"{r['sha256']},{r['path'].split('/')[1]}" for r in farm.rows()[:500]]
        (farm.folder / "labels.csv").write_text("\n".join(["sha256,label", *lines]))
        row(
            "`labels import`, 500", f"{bench.seconds(farm, 'labels', 'import', 'labels.csv'):.1f} s"
        )
        row("`adapt`, 500 labels, with rescoring", f"{bench.seconds(farm, 'adapt'):.1f} s")
    with bench.farm(device="torch-cpu") as farm:
        row(
            "`run --device torch-cpu`, 4,000 of 240×320, GourNet alone",
            f"{4000 / bench.seconds(farm, 'run', bench.data / 'mangoleafbd'):,.0f} photos/s",
        )
    with bench.farm() as farm:
        seconds = bench.seconds(farm, "train", bench.data / "mangoleafbd", "--epochs", "3")
        row("`train --epochs 3`, 4,000 photos, GourNet alone", f"{seconds:.0f} s")


SECTIONS = {
    "throughput": throughput,
    "cluster": cluster,
    "waits": waits,
    "other": other_work,
    "stages": stages.stages,
    "files": scale.many_files,
    "million": scale.million,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the public photos: see docs/development.md")
    parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS)}")
    parser.add_argument(
        "--work", type=Path, default=Path("runs/benchmarks"), help="needs about 20 GB"
    )
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        servers = [stack.enter_context(closing(server())) for server in (Redis, Postgres)]
        bench = Bench(options.data.absolute(), options.work.absolute(), *servers)
        with bench.farm() as farm:
            farm.run("model", "fetch")
        for section in options.sections or SECTIONS:
            SECTIONS[section](bench)

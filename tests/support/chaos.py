"""Drop photos while killing things at random, then check that each counts exactly once."""

import hashlib
import random
import time
from collections import Counter
from contextlib import suppress

import psutil

from tests.support.photos import jpeg

ORCHARDS = ("north", "south", "east")


def run_chaos(farm, photos, kills, seed, redis=None, postgres=None):
    """Return the faults that were caused, and the seconds from the last one to the last row."""
    chance, faults = random.Random(seed), Counter()
    commands = {"watcher": ("watch", farm.photos)}
    if redis:
        commands |= {"scheduler": ("scheduler",), "worker 1": ("worker",), "worker 2": ("worker",)}
    running = {name: farm.start(*command) for name, command in commands.items()}
    kinds = [
        *commands,
        "pool process",
        "pool process",
        *(["Redis flush", "Redis", "PostgreSQL"] if redis else []),
    ]
    contents = [jpeg(seed * 10**6 + i) for i in range(photos)]
    expected = {
        hashlib.sha256(data).hexdigest(): ORCHARDS[i % 3] for i, data in enumerate(contents)
    }
    plan = []
    for step in range(kills):
        for name, process in running.items():  # as a service manager would
            if process.poll() is not None:
                running[name] = farm.start(*commands[name])
        for i in range(step, photos, kills):
            for copy in range(1 + (i % 50 == 0)):
                farm.drop(f"{ORCHARDS[i % 3]}/{step}/{i}-{copy}.jpg", contents[i])
        # Aimed at a moment when a batch is in hand, or most kills would hit idle processes.
        holders = farm.wait_until(
            lambda: (
                farm.lease_holders() or ("waiting" not in farm.counts() and _all_seen(farm) and [0])
            ),
            120,
        )
        time.sleep(chance.uniform(0, 0.1))
        plan = plan or chance.sample(kinds, len(kinds))
        faults[kind := plan.pop()] += 1
        if kind in running:
            running[kind].kill()
            running[kind].wait()
        elif kind == "pool process":
            children = [
                child.pid
                for child in running["worker 1" if redis else "watcher"].children(recursive=True)
            ]
            with suppress(psutil.NoSuchProcess, IndexError):
                psutil.Process(chance.choice([pid for pid in holders if pid] or children)).kill()
        elif kind == "Redis flush":
            redis.client.flushall()
        else:
            server = redis if kind == "Redis" else postgres
            server.stop()
            time.sleep(chance.uniform(0, 1))
            server.start()
    last_fault = time.monotonic()

    def finished():
        for name, process in running.items():
            if process.poll() is not None:
                running[name] = farm.start(*commands[name])
        return farm.counts() == {"classified": photos, "duplicate": len(range(0, photos, 50))}

    farm.wait_until(finished, 180)
    recovery = time.monotonic() - last_fault
    rows = farm.rows()
    assert len(rows) == photos
    assert {row["sha256"]: row["orchard"] for row in rows} == expected
    totals = Counter(expected.values())
    farm.wait_until(
        lambda: all(farm.reported_total(name) == totals[name] for name in ORCHARDS), 120
    )
    return faults, recovery


def _all_seen(farm):
    return sum(farm.counts().values()) == sum(1 for _ in farm.photos.rglob("*.jpg"))

"""What the model says of sources that it has not seen, for the reports' statistics.

python -m benchmarks.held_out score DATA RUNS   writes tests/support/held_out.csv
python -m benchmarks.held_out errors            prints the `errors` lines of crops/mango.toml

RUNS is as in benchmarks.folds.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.accuracy import scored
from benchmarks.folds import HELD_OUT, OTHER_ORCHARDS
from gournet.model.training.datasets import labelled_photos
from tests.support import held_out


def halves(data, source):
    """Errors are measured on one half, and simulations draw from the other."""
    if source in OTHER_ORCHARDS:
        examples = labelled_photos(data / "other-orchards" / source)
        return [(e, "test" if int(e.path.stem) % 2 else "measure") for e in examples]
    by_label = defaultdict(list)
    for example in labelled_photos(data / source):
        by_label[example.label].append(example)
    parted = []
    for own in by_label.values():  # neighbours may be shots of one leaf, so they stay together
        own.sort(key=lambda e: [int(n) for n in re.findall(r"\d+", e.path.stem)])
        parted += [(e, "measure" if i < len(own) / 2 else "test") for i, e in enumerate(own)]
    return parted


def score(data, runs):
    alike = Counter()
    for run, sources in HELD_OUT.items():
        for source in sources:
            examples, parts = zip(*halves(data, source), strict=True)
            for part, (label, said) in zip(parts, scored(examples, runs / run), strict=True):
                leaning = said.leaning if said.verdict in ("unsure", "other") else ""
                chances = said.damage_chance, said.probabilities[said.leaning]
                shown = [f"{chance:.2f}" if said.counts_by_chance else "" for chance in chances]
                alike[source, part, label, said.verdict, leaning, *shown] += 1
    with held_out.TABLE.open("w", newline="") as file:
        rows = ([*key, count] for key, count in sorted(alike.items()))
        csv.writer(file, lineterminator="\n").writerows([held_out.COLUMNS, *rows])


def errors():
    for condition, measured in held_out.measured_errors().items():
        values = ", ".join(f"{key} = {value}" for key, value in vars(measured).items() if value)
        print(f"[{condition}]\nerrors = {{ {values} }}")


if __name__ == "__main__":
    {"score": score, "errors": errors}[sys.argv[1]](*map(Path, sys.argv[2:]))

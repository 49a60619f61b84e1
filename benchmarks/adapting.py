"""What labels gain: python -m benchmarks.adapting DATA RUNS

An installation gets half of a source, under a model that was not trained on it. It is given the
true labels of the leaves that it suggests, and adapts. The other half is scored before and after.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.accuracy import scored
from benchmarks.tables import row, table
from gournet.actions.adapt import adapt_to_labels
from gournet.actions.labels import label_leaves
from gournet.actions.models import use_model
from gournet.actions.teaching import suggestions
from gournet.model.serving.verdicts import second_opinions
from gournet.model.training.adaptation import judge_of
from gournet.model.training.datasets import labelled_photos
from gournet.model.training.evaluation import evaluate
from gournet.runtime.progress import silent
from gournet.worker.active_model import active_model
from tests.support.farm import Farm

_RUN = 34  # neighbours in MLDID may be one leaf, so its halves are alternate runs of shots
_PHOTOS = 400
_SHARES = {
    "Disease as the top class": "right_top_class",
    "Right disease": "right_name",
    "Wrong disease": "wrong_name",
    "Healthy called healthy": "healthy_called_healthy",
    "Damaged called healthy": "unhealthy_called_healthy",
}


def taught(model, examples, count, choose):
    """The model in use after adapting."""
    with tempfile.TemporaryDirectory() as folder:
        farm = Farm(Path(folder), second_opinion="auto")
        use_model(farm.site, str(model), "benchmark")
        for i, example in enumerate(examples):
            farm.drop(f"north/{example.label}/{i}.jpg", example.path.read_bytes())
        while farm.work().get("classified", 0) < 0.9 * len(examples):
            pass
        with farm.database.read() as connection:
            query = "SELECT path, leaves.id FROM leaves JOIN photos ON photos.id = photo_id"
            ids = dict(connection.exec_driver_sql(query).all())
        paths = choose(farm, count)
        label_leaves(farm.site, {ids[path]: path.split("/")[1] for path in paths}, "benchmark")
        adopted = adapt_to_labels(farm.site, "benchmark", silent).moved is not None
        judge = judge_of(active_model(farm.home, farm.database))
        farm.close()
    return judge, adopted


def suggested(farm, count):
    return [line["path"] for line in suggestions(farm.site, None, count).rows]


def at_random(farm, count):
    return np.random.default_rng(0).permutation([line["path"] for line in farm.rows()])[:count]


def measure(name, model, examples, run, choose, count=40, draws=4):
    seen, results, adoptions = scored(examples, model), [], 0
    for draw in range(draws):
        is_own = np.array([int(e.path.stem) // run % 2 == draw % 2 for e in examples])
        own = np.random.default_rng(draw).permutation(np.flatnonzero(is_own))[:_PHOTOS]
        judge, adopted = taught(model, [examples[i] for i in own], count, choose)
        before = [seen[i] for i in np.flatnonzero(~is_own)]
        after = [
            (x, *(second_opinions([p], [p.sight], judge.head, judge.limits) if p.sight else [p]))
            for x, p in before
        ]
        scores = evaluate("", before), evaluate("", after)
        results.append([[getattr(e, key).share for key in _SHARES.values()] for e in scores])
        adoptions += adopted
    changes = zip(*np.mean(np.array(results, float), axis=0), strict=True)
    cells = ("" if np.isnan(a) else f"{a:.0%} to {b:.0%}" for a, b in changes)
    row(name, f"{adoptions} of {draws}", *cells)


if __name__ == "__main__":
    data, runs = map(Path, sys.argv[1:])
    mldid = runs / "mldid", labelled_photos(data / "mldid"), _RUN
    dark = runs / "mld24", labelled_photos(data / "other-orchards/dark-background"), 10
    table("After 40 labels", "Source", "Adopted", *_SHARES)
    measure("MLDID, suggested leaves", *mldid, suggested)
    measure("MLDID, leaves at random", *mldid, at_random)
    measure("dark-background, suggested leaves", *dark, suggested)

"""Learn from the stored labels, and adopt the result if it is better."""

import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np

from gournet.actions.installation import Installation
from gournet.actions.model_history import describe
from gournet.actions.models import reprocess
from gournet.actions.publish import refresh_reports
from gournet.actions.teaching import needs
from gournet.db import labels, models, orchards, settings
from gournet.db.database import chunks
from gournet.db.figures import read_figures
from gournet.db.leaves import Leaf, find_leaves, with_features
from gournet.db.results import stored_sights
from gournet.db.selection import Selection
from gournet.domain.conditions import HEALTHY, title
from gournet.domain.dates import GUESSES
from gournet.domain.labels import as_class
from gournet.domain.layouts import Layout
from gournet.domain.model_changes import ChangeKind, Effect, ModelChange, Trial
from gournet.domain.reasons import BadPhoto
from gournet.domain.teaching import MIN_LABELS
from gournet.model.bundle import (
    SHIPPED,
    SUPERSEDED,
    Bundle,
    copy_parts,
    load_bundle,
    save_arrays,
    seal_bundle,
)
from gournet.model.finding.splitting import as_shown
from gournet.model.head import answers
from gournet.model.registry import Registry
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.classifier import Classifier
from gournet.model.training.adaptation import Incumbent, Judge, Learner, Seen, adapt, judge_of
from gournet.photos.previews import Previews
from gournet.reports.model_words import Entry
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.progress import Progress, tracked
from gournet.worker.active_model import add_model, ensure_model

_MOST_LABELS = 3000
_MOST_UNLABELLED = 400
_BURST = timedelta(seconds=3)  # shots this close together are of one leaf
_NOTABLE = 0.02  # a smaller change of a rate is not listed

Rates = dict[tuple[int, str], float]  # by orchard and condition


def adapt_to_labels(site: Installation, author: str, progress: Progress) -> Entry:
    if site.settings.second_opinion == "never":
        cause = "GOURNET_SECOND_OPINION=never turns off"
        raise UsageError(f"adapt teaches the second opinion, which {cause}")
    active, began = ensure_model(site.home, site.database), time.time()
    # It starts again from a model as trained, so that a label that was taken back is forgotten.
    trained = Registry(site.home.models).load(active.trained_as)
    base = load_bundle(SHIPPED) if trained.version in SUPERSEDED else trained
    judge, trial = _try(site, active, trained, base, progress)
    change = ModelChange(ChangeKind.NOT_ADAPTED, active.version, author, time.time(), trial)
    if trial.refusal:
        with site.database.write() as connection:
            models.record(connection, change)
    else:
        version = _store(site, base, judge, trial, began)
        change = replace(change, kind=ChangeKind.ADAPTED, version=version)
        change = _adopt(site, change, active.version, progress)
    with site.database.read() as connection:
        return describe(site, connection, change)


def _try(
    site: Installation, active: Bundle, trained: Bundle, base: Bundle, progress: Progress
) -> tuple[Judge, Trial]:
    with site.database.read() as connection:
        found = find_leaves(connection, Selection(labelled=True), _MOST_LABELS, "spread")
        others = with_features(connection, Selection(labelled=False), _MOST_UNLABELLED)
        added = {model.version: model.added_at for model in models.all_models(connection)}
        newer = labels.labelled_since(
            connection, active.about.get("labels_of", added[active.version])
        )
    taught = {leaf: as_class(leaf.outcome, base.classes, leaf.leaning) for leaf in found}
    taught = {leaf: label for leaf, label in taught.items() if label in answers(base.classes)}
    _require_enough(site, list(taught.values()))
    in_use, unlabelled = judge_of(active), [leaf for leaf, _ in others if leaf.verdict != HEALTHY]
    bundles = {bundle.version: bundle for bundle in (base, trained)}.values()
    seen = {b.version: _see(site, b, [*taught, *unlabelled], progress) for b in bundles}
    usable = set.intersection(*map(set, seen.values()))
    leaves = sorted(usable & taught.keys(), key=lambda x: (x.orchard_id, x.taken, x.sha256, x.id))
    _require_enough(site, names := [taught[leaf] for leaf in leaves])

    def learner(bundle: Bundle) -> Learner:
        own = seen[bundle.version]
        rest = [own[leaf] for leaf in unlabelled if leaf in usable]
        return Learner(bundle, names, [own[leaf] for leaf in leaves], rest)

    learnt = np.array([active.version != trained.version and x.id not in newer for x in leaves])
    incumbent, groups = Incumbent(in_use, learner(trained), learnt), _groups(leaves)
    judge, before, after = adapt(learner(base), incumbent, [groups[x.id] for x in leaves], progress)
    return judge, Trial(Counter(leaf.orchard_id for leaf in leaves), before, after)


def _require_enough(site: Installation, taught: Sequence[str]) -> None:
    if len(taught) < MIN_LABELS:
        fault = f"adapt needs {MIN_LABELS} or more labelled leaves, and there are {len(taught)}"
    elif len(set(taught)) == 1:
        fault = f"every label is {title(taught[0]).lower()}, which would teach it to see only that"
    else:
        return
    more = needs(site).asked_for
    advice = (
        "The Model page leads to the most useful leaves, and `gournet labels suggest` lists them"
    )
    raise UsageError(f"{fault}. " + f"Label {more}. " * bool(more) + advice)


def _see(
    site: Installation, bundle: Bundle, leaves: list[Leaf], progress: Progress
) -> dict[Leaf, Seen]:
    backbone_of(site.settings).prepare(bundle, progress)
    classifier, previews, seen = Classifier(bundle, site.settings), Previews(site.home), {}
    for chunk in tracked(list(chunks(leaves, 16)), "Reading leaves", progress):
        with site.database.read() as connection:
            stored = stored_sights(connection, [leaf.id for leaf in chunk], bundle.backbone_id)
        for leaf in chunk:
            try:
                picture, layout = previews.load(leaf.picture), leaf.layout and Layout(leaf.layout)
            except BadPhoto:
                continue
            shown = [as_shown(picture, layout or None, is_cut_out=bool(leaf.crop))]
            [first] = classifier.first_opinions(shown)
            if first.wants_second_opinion or not first.reason:  # a flawed photo never gets further
                seen[leaf] = Seen(first, *classifier.sights(shown, [stored.get(leaf.id)]))
    return seen


def _store(site: Installation, base: Bundle, judge: Judge, trial: Trial, began: float) -> str:
    about = {"adapted_from": base.version, "labels": sum(trial.labels.values()), "labels_of": began}
    with tempfile.TemporaryDirectory() as scratch:
        copy_parts(base, folder := Path(scratch))
        save_arrays(folder, "head", judge.head)
        parts = replace(
            base, folder=folder, version="adapted", thresholds=judge.limits, about=about
        )
        for bundle in (base, adapted := seal_bundle(parts)):
            add_model(site.home, site.database, bundle)
    return adapted.version


def _adopt(site: Installation, change: ModelChange, in_use: str, progress: Progress) -> ModelChange:
    """Switch, score the stored leaves again, and note what that did to each orchard."""
    before = _latest_rates(site)
    with site.database.write() as connection:
        if models.active_version(connection) != in_use:
            raise GournetError("someone changed the model meanwhile; adapt again")
        change_id = models.switch(connection, change)
    reprocess(site, progress)
    effects = [
        Effect(*key, before[key], rate)
        for key, rate in _latest_rates(site).items()
        if abs(rate - before.get(key, rate)) >= _NOTABLE
    ]
    with site.database.write() as connection:
        models.record_effects(connection, change_id, effects)
    refresh_reports(site)
    return replace(change, effects=effects)


def _latest_rates(site: Installation) -> Rates:
    with site.database.read() as connection:
        policy, known = settings.policy(connection), orchards.all_orchards(connection)
    rates = {}
    for orchard in known:
        with site.database.read() as connection:
            figures = read_figures(connection, orchard, policy)
        for finding in figures.findings:
            if finding.rate.rate is not None:
                rates[orchard.id, finding.condition] = finding.rate.rate
    return rates


def _groups(in_time_order: list[Leaf]) -> dict[int, str]:
    groups: dict[int, str] = {}
    previous = None
    for leaf in in_time_order:
        timed = leaf.taken_by not in GUESSES and leaf.taken.time() != datetime.min.time()
        if leaf.tree:
            groups[leaf.id] = f"{leaf.orchard_id}/{leaf.block}/{leaf.tree}"
        elif timed and previous and timedelta() <= leaf.taken - previous.taken <= _BURST:
            groups[leaf.id] = groups[previous.id]
        else:
            groups[leaf.id] = leaf.sha256
        previous = leaf
    return groups

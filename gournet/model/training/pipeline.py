"""From labelled folders to a finished bundle."""

import logging
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from gournet.domain.conditions import NOT_A_LEAF, OTHER, UNSURE, UNUSABLE
from gournet.model.bundle import Bundle, seal_bundle
from gournet.model.network import torch_device
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.bulk import evaluate_examples
from gournet.model.training import first_stage
from gournet.model.training.datasets import Example
from gournet.model.training.fit import fit_gournet
from gournet.model.training.gournet_inputs import gournet_inputs, screening_inputs
from gournet.model.training.recipes import RECIPES
from gournet.model.training.second_stage import train_second_stage
from gournet.model.training.views import Viewer
from gournet.runtime.errors import BackboneUnavailable, UsageError
from gournet.runtime.memory import keep_freed_memory
from gournet.runtime.progress import Progress
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    train: list[Example]
    val: list[Example]
    test: list[Example]
    out: Path
    cache: Path  # for what the backbone saw
    recipe: str = "default"
    epochs: int | None = None
    seed: int = 0


def train(plan: Plan, settings: Settings, progress: Progress) -> Bundle:
    classes = sorted({example.label for example in plan.train} - {OTHER, NOT_A_LEAF})
    if len(classes) < 2 or {UNSURE, UNUSABLE} & set(classes):
        raise UsageError("training needs two or more class folders, none named unsure or unusable")
    backbone = None if plan.recipe == "paper" else _backbone_weights(settings, progress)
    bundle = _train_gournet(plan, classes, settings, progress, is_alone=not backbone)
    if backbone:
        viewer = Viewer(plan.train, backbone, plan.cache, plan.seed)
        limits = train_second_stage(
            viewer, classes, bundle.thresholds, plan.out, plan.seed, progress
        )
        bundle = replace(bundle, thresholds=limits)
    sealed = seal_bundle(bundle)
    if backbone and plan.test:
        backbone_of(settings).prepare(sealed, progress)
    scores = bundle.about["scores"]
    for source in dict.fromkeys(example.source for example in plan.test):
        own = [example for example in plan.test if example.source == source]
        tested = evaluate_examples(own, sealed, settings, progress)
        scores[f"{source}, GourNet's test accuracy"] = tested.gournet_accuracy.share or 0
        if backbone:
            scores[f"{source}, test accuracy"] = tested.accuracy.share or 0
    return seal_bundle(bundle)


def _train_gournet(
    plan: Plan, classes: list[str], settings: Settings, progress: Progress, *, is_alone: bool
) -> Bundle:
    """The bundle is not sealed yet."""
    recipe = RECIPES[plan.recipe]
    recipe = replace(recipe, epochs=plan.epochs or recipe.epochs)
    device = torch_device(settings.device).type
    if is_alone:
        inputs = gournet_inputs(plan.train, classes, recipe, progress)
    else:
        inputs = screening_inputs(plan.train, classes, plan.seed, progress)
    val = gournet_inputs(plan.val, classes, recipe, progress)
    if not (len(inputs.targets) and len(val.targets) and (inputs.targets == 1).any(axis=0).all()):
        raise UsageError("too few readable photos: each class needs two or more")

    keep_freed_memory(2**31 - 1)
    plan.out.mkdir(parents=True, exist_ok=True)
    checkpoint = plan.out / "checkpoint.pt"
    fitted, epochs = fit_gournet(inputs, val, recipe, plan.seed, checkpoint, progress, device)
    for part in ("attention", "backbone", "gate", "head"):  # of an earlier run in this folder
        (plan.out / f"{part}.safetensors").unlink(missing_ok=True)
    served = first_stage.save_gournet({k: v.numpy() for k, v in fitted.items()}, inputs, plan.out)
    if is_alone:
        limits = first_stage.alone(served, inputs, val, plan.out)
    else:
        limits = first_stage.as_a_screen(served, val, classes)
    about = {
        "recipe": plan.recipe,
        "seed": plan.seed,
        "epochs": epochs,
        "sources": Counter(e.source for e in plan.train if e.label != NOT_A_LEAF),
        "scores": {"GourNet's validation accuracy": served.accuracy(val)},
    }
    return Bundle(plan.out, "gournet", classes, limits, recipe.sees_leaf, about)


def _backbone_weights(settings: Settings, progress: Progress) -> Path | None:
    if settings.second_opinion == "never":
        return None
    try:
        return backbone_of(settings).fetch(progress, download=not settings.backbone_dir)
    except BackboneUnavailable as error:
        log.warning("training GourNet alone, since there is no second opinion: %s", error)
        return None

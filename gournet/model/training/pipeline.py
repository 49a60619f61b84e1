"""From labelled folders to a finished bundle."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gournet.domain.conditions import NOT_A_LEAF, OTHER, UNSURE, UNUSABLE
from gournet.domain.reasons import BadPhoto, NotAPhoto
from gournet.model.bundle import GRAPH, Bundle, Thresholds, save_arrays, seal_bundle
from gournet.model.gate import fit_gate
from gournet.model.graphs import Floats, Network, save_graph
from gournet.model.head import softmax
from gournet.model.network import torch_device
from gournet.model.preprocess import SIDE, gournet_input
from gournet.model.serving.backbone import backbone_of
from gournet.model.serving.bulk import evaluate_examples
from gournet.model.training.datasets import Example
from gournet.model.training.export import int8_gournet
from gournet.model.training.fit import Inputs, fit_gournet
from gournet.model.training.recipes import RECIPES
from gournet.model.training.second_stage import train_second_stage
from gournet.photos.decode import decode_file
from gournet.runtime.errors import BackboneUnavailable, UsageError
from gournet.runtime.memory import keep_freed_memory
from gournet.runtime.progress import Progress, tracked
from gournet.runtime.settings import Settings

log = logging.getLogger(__name__)

_GATE_KEEPS = 0.92  # of the validation photos
_GATE_ACCURACY = 0.97  # on those that it keeps


@dataclass(frozen=True)
class Plan:
    train: list[Example]
    val: list[Example]
    test: list[Example]
    out: Path
    recipe: str = "default"
    epochs: int | None = None
    seed: int = 0


def train(plan: Plan, settings: Settings, progress: Progress) -> Bundle:
    classes = sorted({example.label for example in plan.train} - {OTHER, NOT_A_LEAF})
    if len(classes) < 2 or {UNSURE, UNUSABLE} & set(classes):
        raise UsageError("training needs two or more class folders, none named unsure or unusable")
    recipe = RECIPES[plan.recipe]
    recipe = replace(recipe, epochs=plan.epochs or recipe.epochs)
    device = torch_device(settings.device).type
    backbone = None if recipe.name == "paper" else _backbone_weights(settings, progress)
    readable, inputs = _load(plan.train, classes, progress)
    _, val = _load(plan.val, classes, progress)
    if len(set(inputs.targets)) < len(classes) or not len(val.targets):
        raise UsageError("too few readable photos: each class needs two or more")

    keep_freed_memory(2**31 - 1)
    plan.out.mkdir(parents=True, exist_ok=True)
    checkpoint = plan.out / "checkpoint.pt"
    fitted, epochs = fit_gournet(
        inputs, val, len(classes), recipe, plan.seed, checkpoint, progress, device
    )
    weights = {name: tensor.numpy() for name, tensor in fitted.items()}
    save_arrays(plan.out, "gournet", weights)
    save_graph(
        int8_gournet(weights, inputs.pixels[:: len(inputs.pixels) // 400 + 1]), plan.out / GRAPH
    )

    limit, accuracy = _train_gate(plan.out, inputs, val)
    for name in ("head", "backbone"):  # an earlier run in this folder may have left them
        (plan.out / f"{name}.safetensors").unlink(missing_ok=True)
    if backbone:
        train_second_stage(readable, classes, backbone, plan.out, plan.seed, progress)
    scores = {"gournet_validation_accuracy": accuracy}
    about = {
        "recipe": recipe.name,
        "seed": plan.seed,
        "epochs": epochs,
        "training_photos": len(inputs.targets),
        "scores": scores,
    }
    bundle = seal_bundle(plan.out, "gournet", classes, Thresholds(round(limit, 3)), about)
    if not plan.test:
        return bundle
    if backbone:
        backbone_of(settings).prepare(bundle, progress)
    tested = evaluate_examples(plan.test, bundle, settings, progress)
    scores["gournet_test_accuracy"] = tested.gournet_accuracy.share or 0
    if backbone:
        scores["test_accuracy"] = tested.accuracy.share or 0
    return seal_bundle(plan.out, "gournet", classes, bundle.thresholds, about)


def _train_gate(out: Path, train: Inputs, val: Inputs) -> tuple[float, float]:
    """Return the gate's distance, and GourNet's validation accuracy."""
    network = Network(out / GRAPH)  # fitted to the int8 outputs, since those are what it will get
    save_arrays(out, "gate", gate := fit_gate(_outputs(network, train)[1], train.targets))
    logits, features = _outputs(network, val)
    distances = gate.distance(features, logits.argmax(axis=1))
    right = logits.argmax(axis=1) == val.targets
    limit = float(np.quantile(distances, _GATE_KEEPS))
    # A GourNet that trained badly settles less, or nothing, and the second opinion does the work.
    sure = softmax(logits).max(axis=1) >= Thresholds.gate_confidence
    while (
        limit
        and (settled := sure & (distances <= limit)).any()
        and right[settled].mean() < _GATE_ACCURACY
    ):
        limit = float(distances[distances < limit].max(initial=0))
    return limit if (sure & (distances <= limit)).any() else 0.0, float(right.mean())


def _backbone_weights(settings: Settings, progress: Progress) -> Path | None:
    if settings.second_opinion == "never":
        return None
    try:
        return backbone_of(settings).fetch(progress, download=not settings.backbone_dir)
    except BackboneUnavailable as error:
        log.warning("training GourNet alone, since there is no second opinion: %s", error)
        return None


def _load(
    examples: list[Example], classes: list[str], progress: Progress
) -> tuple[list[Example], Inputs]:
    """The readable examples, and GourNet's inputs for those that show one of its classes."""
    pixels = np.empty((len(examples), SIDE, SIDE, 3), np.uint8)
    readable = []
    targets: list[int] = []
    for example in tracked(examples, "Reading photos", progress):
        try:
            pixels[len(targets)] = gournet_input(decode_file(example.path).pixels)
        except (BadPhoto, NotAPhoto, OSError) as error:
            log.warning("left out %s: %s", example.path, error)
            continue
        readable.append(example)
        if example.label in classes:
            targets.append(classes.index(example.label))
    return readable, Inputs(pixels[: len(targets)], np.array(targets, np.int64))


def _outputs(network: Network, inputs: Inputs) -> tuple[Floats, Floats]:
    logits, features = zip(*map(network, inputs.pixels), strict=True)
    return np.array(logits), np.array(features)

"""`gournet classify`."""

import json
import os
from collections import defaultdict
from pathlib import Path

import click

from gournet.actions import bundles
from gournet.actions.bundles import Classified
from gournet.actions.installation import open_or_empty
from gournet.cli import options
from gournet.cli.terminal import print_row, progress_bars
from gournet.domain.conditions import SEVERAL_LEAVES, UNUSABLE
from gournet.domain.folders import shown
from gournet.domain.reasons import in_words
from gournet.model.serving.verdicts import Prediction
from gournet.runtime.settings import Settings


@click.command
@click.argument("paths", type=options.PATH, nargs=-1, required=True)
@options.as_json
@options.model
@options.with_settings(*options.WORK)
def classify(settings: Settings, paths: list[Path], as_json: bool, model: str | None) -> None:
    """Classify files or folders, without storing anything."""
    with progress_bars() as progress:
        for photo in bundles.classify(open_or_empty(settings), paths, model, progress):
            (_print_json if as_json else _print_line)(shown(os.fsencode(photo.path)), photo)


def _print_json(path: str, photo: Classified) -> None:
    if isinstance(leaves := photo.result, str):
        print(json.dumps({"path": path, "error": leaves}))
        return
    own = _fields(leaves[0].prediction)
    if len(leaves) > 1:
        own = dict.fromkeys(own) | {"verdict": SEVERAL_LEAVES}
    elif own["verdict"] == UNUSABLE:
        own |= dict.fromkeys(("top_class", "probabilities", "decided_by", "gournet_class"))
    counted = [leaf for leaf in leaves if leaf.prediction.verdict != UNUSABLE]
    each = [{"box": leaf.box, **_fields(leaf.prediction)} for leaf in counted]
    print(json.dumps({"path": path, **own, "model": photo.model, "leaves": each}))


def _fields(said: Prediction) -> dict[str, object]:
    return {
        "verdict": said.verdict,
        "top_class": said.top_class,
        "probabilities": said.probabilities,
        "decided_by": said.decided_by,
        "gournet_class": said.gournet_class,
        "reason": in_words(said.reason),
        "reason_code": said.reason,
    }


def _print_line(path: str, photo: Classified) -> None:
    if isinstance(leaves := photo.result, str):
        print_row(path, "error", leaves)
    elif len(leaves) == 1:
        print_row(path, leaves[0].prediction.verdict, _detail(leaves[0].prediction))
    else:
        numbers = defaultdict(list)
        for number, leaf in enumerate(leaves, 1):
            numbers[leaf.prediction.verdict].append(str(number))
        kinds = "; ".join(f"{verdict} {', '.join(own)}" for verdict, own in numbers.items())
        print_row(path, SEVERAL_LEAVES, f"{len(leaves)} leaves: {kinds}")


def _detail(said: Prediction) -> str:
    chance = said.probabilities.get(said.verdict)
    return in_words(said.reason) or (f"{chance:.0%}" if chance else f"perhaps {said.leaning}")

"""`gournet classify`."""

import json
import os
from pathlib import Path

import click

from gournet.actions import bundles
from gournet.actions.bundles import Classified
from gournet.actions.installation import open_or_empty
from gournet.cli import options
from gournet.cli.terminal import print_row, progress_bars
from gournet.domain.folders import shown
from gournet.domain.reasons import in_words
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
    if isinstance(result := photo.result, str):
        print(json.dumps({"path": path, "error": result}))
        return
    fields = {
        "path": path,
        "verdict": result.verdict,
        "top_class": result.top_class,
        "probabilities": result.probabilities,
        "decided_by": result.decided_by,
        "gournet_class": result.gournet_class,
        "reason": in_words(result.reason),
        "reason_code": result.reason,
        "model": photo.model,
    }
    print(json.dumps(fields))


def _print_line(path: str, photo: Classified) -> None:
    if isinstance(result := photo.result, str):
        print_row(path, "error", result)
        return
    chance = result.probabilities.get(result.verdict)
    detail = f"{chance:.0%}" if chance else f"perhaps {result.leaning}"
    print_row(path, result.verdict, in_words(result.reason) or detail)

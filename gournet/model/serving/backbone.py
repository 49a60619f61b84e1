"""Get the second opinion's backbone onto this machine: download, check, convert, cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import urllib.request
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from filelock import FileLock

from gournet.model.bundle import Bundle
from gournet.runtime.errors import BackboneUnavailable
from gournet.runtime.progress import Progress
from gournet.runtime.settings import Settings

_ADDRESS = "timm/vit_small_patch14_dinov2.lvd142m/resolve/4610ca143709d58a633b6397a74412c2c3842454"
_SHA256 = "04d27f3400d059fc0cfd7d17dd1909a75bf3ea8fb3eeb48b97cb99e57ee20081"
_SIZE = 88_240_510


@dataclass(frozen=True)
class Backbone:
    cache: Path
    offline_folder: Path | None = None  # if set, the weights are here and nothing is downloaded

    @property
    def weights(self) -> Path:
        return (self.offline_folder or self.cache / "dinov2-small") / "model.safetensors"

    def graph(self, bundle: Bundle) -> Path:
        """The int8 graph. Its folder appears in one step, so if it exists it is whole."""
        return self.cache / f"int8-{bundle.backbone_id}" / "backbone.xml"

    def prepare(self, bundle: Bundle, progress: Progress, *, download: bool = True) -> None:
        if self.graph(bundle).exists():
            return
        try:
            self.cache.mkdir(parents=True, exist_ok=True)
            with FileLock(self.cache / "lock"):
                if not self.graph(bundle).exists():
                    self.fetch(progress, download=download and not self.offline_folder)
                    self._convert(bundle)
        except OSError as error:
            raise BackboneUnavailable(f"its cache folder cannot be written: {error}") from error

    def fetch(self, progress: Progress, *, download: bool) -> Path:
        if self.weights.exists() and _is_genuine(self.weights):
            return self.weights
        if not download:
            fault = "is not the pinned file" if self.weights.exists() else "is missing"
            raise BackboneUnavailable(f"{self.weights} {fault}; run `gournet model fetch`")
        partial = self.weights.with_suffix(f".{os.getpid()}.part")
        try:
            partial.parent.mkdir(parents=True, exist_ok=True)
            _download(partial, progress)
            if not _is_genuine(partial):
                raise BackboneUnavailable("the download does not match its pinned hash")
            partial.replace(self.weights)
        except (OSError, HTTPException) as error:
            raise BackboneUnavailable(f"the download failed: {error}") from error
        finally:
            partial.unlink(missing_ok=True)
        return self.weights

    def _convert(self, bundle: Bundle) -> None:
        # In a process of its own, so that its memory goes back to the machine.
        scratch = self.cache / "converting"
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        paths = [self.weights, bundle.folder, scratch / self.graph(bundle).name]
        command = [
            sys.executable,
            "-P",
            "-m",
            "gournet.model.serving.backbone_conversion",
            *map(str, paths),
        ]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            cause = result.stderr.strip().rpartition("\n")[2]
            raise BackboneUnavailable(f"its conversion failed: {cause}")
        scratch.rename(self.graph(bundle).parent)


def backbone_of(settings: Settings) -> Backbone:
    return Backbone(settings.cache_dir, settings.backbone_dir)


def _download(target: Path, progress: Progress) -> None:
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        raise BackboneUnavailable("HF_HUB_OFFLINE forbids the download")
    url = f"{os.environ.get('HF_ENDPOINT', 'https://huggingface.co')}/{_ADDRESS}/model.safetensors"
    with urllib.request.urlopen(url, timeout=15) as response, target.open("wb") as file:
        while file.tell() <= _SIZE and (chunk := response.read(1 << 20)):
            file.write(chunk)
            progress("Downloading the second opinion (MB)", file.tell() // 10**6, _SIZE // 10**6)


def _is_genuine(path: Path) -> bool:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == _SHA256

"""Get the second opinion's backbone onto this machine: download, check, convert, cache."""

import hashlib
import logging
import os
import shutil
import subprocess
import sys
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, BinaryIO, cast

import xxhash
from filelock import FileLock
lazy import httpx2
lazy from huggingface_hub import constants, get_session
lazy from huggingface_hub.errors import HfHubHTTPError
lazy from huggingface_hub.file_download import http_get

from gournet.model.bundle import Bundle
from gournet.runtime.errors import BackboneUnavailable
from gournet.runtime.progress import Progress
from gournet.runtime.settings import Settings

_ADDRESS = "timm/vit_small_patch14_dinov2.lvd142m/resolve/4610ca143709d58a633b6397a74412c2c3842454"
_SHA256 = "04d27f3400d059fc0cfd7d17dd1909a75bf3ea8fb3eeb48b97cb99e57ee20081"
_CHECKSUM = "checksum"
_SIZE = 88_240_510

# huggingface_hub reads this once, as it loads, and timm may load it before any download does.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


@dataclass(frozen=True)
class Backbone:
    cache: Path
    offline_folder: Path | None = None  # if set, the weights are here and nothing is downloaded

    @property
    def weights(self) -> Path:
        return (self.offline_folder or self.cache / "dinov2-small") / "model.safetensors"

    def graph(self, bundle: Bundle) -> Path:
        """The int8 graph. Its folder appears in one step."""
        return self.cache / f"tokens-{bundle.ranges_id}" / "backbone.xml"

    def is_ready(self, bundle: Bundle) -> bool:
        """A cache may be cut short or cleaned out in part, so the graph is checked."""
        graph = self.graph(bundle)
        with suppress(OSError):
            return graph.with_name(_CHECKSUM).read_bytes() == _checksum(graph)
        return False

    def prepare(self, bundle: Bundle, progress: Progress, *, download: bool = True) -> None:
        if self.is_ready(bundle):
            return
        try:
            self.cache.mkdir(parents=True, exist_ok=True)
            with FileLock(self.cache / "lock"):
                if not self.is_ready(bundle):
                    self.fetch(progress, download=download and not self.offline_folder)
                    self._convert(bundle)
        except OSError as error:
            raise BackboneUnavailable(f"its cache folder cannot be written: {error}") from error

    def fetch(self, progress: Progress, *, download: bool) -> Path:
        if _is_genuine(self.weights):
            return self.weights
        if not download:
            fault = "is not the pinned file" if self.weights.exists() else "is missing"
            raise BackboneUnavailable(f"{self.weights} {fault}; run `gournet model fetch`")
        if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
            raise BackboneUnavailable(
                "HF_HUB_OFFLINE forbids the download; unset it, and run `gournet model fetch`"
            )
        try:
            self.weights.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.weights.with_suffix(".lock")):
                if not _is_genuine(self.weights):
                    self._download(progress)
        except OSError as error:
            raise BackboneUnavailable(f"the download failed: {error}") from error
        return self.weights

    def _download(self, progress: Progress) -> None:
        partial = self.weights.with_suffix(".part")  # outlives a failure, for the next try
        with partial.open("ab") as file:
            if file.tell() < _SIZE:
                _append_the_rest(file, progress)
        if not _is_genuine(partial):
            partial.unlink()
            raise BackboneUnavailable("the download does not match its pinned hash")
        partial.replace(self.weights)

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
        (scratch / _CHECKSUM).write_bytes(_checksum(scratch / self.graph(bundle).name))
        shutil.rmtree(self.graph(bundle).parent, ignore_errors=True)
        scratch.rename(self.graph(bundle).parent)


def backbone_of(settings: Settings) -> Backbone:
    return Backbone(settings.cache_dir, settings.backbone_dir)


def download_url() -> str:
    endpoint = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{endpoint.rstrip('/')}/{_ADDRESS}/model.safetensors"


def _append_the_rest(file: BinaryIO, progress: Progress) -> None:
    """By `http_get`, since `hf_hub_download` discards what it has when it fails or is stopped.

    It sends only the headers that it is given, so never a token.
    """

    def report(arrived: int) -> None:
        if (done := file.tell() + arrived) > _SIZE:
            file.truncate(0)
            raise BackboneUnavailable("the download is larger than the pinned file")
        progress("Downloading the second opinion (MB)", done // 10**6, _SIZE // 10**6)

    def bar(**_: object) -> nullcontext[SimpleNamespace]:
        """Stands in for tqdm."""
        return nullcontext(SimpleNamespace(update=report))

    # A drop loses the chunk in hand. At the usual 10 MB, a weak link would never get further.
    constants.DOWNLOAD_CHUNK_SIZE = 2**18
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # or it prints every retry
    url = download_url()
    try:
        # Without a network, fail now and not after all the retries.
        get_session().head(url, timeout=15, follow_redirects=False)
        http_get(url, file, resume_size=file.tell(), tqdm_class=cast(Any, bar))
    except HfHubHTTPError as error:
        status = error.response.status_code
        raise BackboneUnavailable(f"the download failed: HTTP error {status}") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, ImportError) as error:
        # The last two come from proxy settings that the client cannot use.
        raise BackboneUnavailable(f"the download failed: {error}") from error


def _checksum(graph: Path) -> bytes:
    digest = xxhash.xxh3_128()
    for part in (graph, graph.with_suffix(".bin")):
        with part.open("rb") as file:
            hashlib.file_digest(file, lambda: cast(Any, digest))
    return digest.hexdigest().encode()


def _is_genuine(path: Path) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == _SHA256

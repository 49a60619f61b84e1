"""The bundles that a home holds, each in a folder named after its version."""

import filecmp
import logging
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from gournet.model.bundle import FACTS, SHIPPED, Bundle, copy_parts, is_intact, load_bundle
from gournet.runtime.errors import ModelFault, UsageError
from gournet.runtime.storage import write_atomically

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Registry:
    folder: Path

    def load(self, version: str) -> Bundle:
        """Parts that it shares with the shipped model are mended from there."""
        folder, shipped = self.folder / version, load_bundle(SHIPPED)
        if not folder.exists():
            if version == shipped.version:
                return shipped
            raise ModelFault(f"the model {version} is not in {self.folder}; share the home folder")
        if version == shipped.version:
            _mend(folder, SHIPPED.iterdir())
        try:
            bundle = load_bundle(folder)
        except UsageError as error:
            raise ModelFault(str(error)) from error
        if version != bundle.trained_as == shipped.version:
            _mend(
                folder, (p for p in SHIPPED.iterdir() if p.name not in (FACTS, "head.safetensors"))
            )
        if version != shipped.version and not is_intact(bundle):
            raise ModelFault(f"the model in {folder} is damaged; restore it from a backup")
        return bundle

    def add(self, bundle: Bundle) -> None:
        if (target := self.folder / bundle.version).exists():
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.folder, prefix=".") as scratch:
            copy_parts(bundle, partial := Path(scratch, "bundle"))
            try:
                partial.rename(target)
            except OSError:
                if not target.exists():  # else another process was first
                    raise


def _mend(folder: Path, originals: Iterable[Path]) -> None:
    for original in originals:
        part = folder / original.name
        if not (part.exists() and filecmp.cmp(original, part, shallow=False)):
            write_atomically(part, original.read_bytes())
            log.warning("%s was damaged, and has been put back as it shipped", part)

"""The bundles that a home holds, each in a folder named after its version."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from gournet.model.bundle import SHIPPED, Bundle, copy_parts, load_bundle
from gournet.runtime.errors import GournetError


@dataclass(frozen=True)
class Registry:
    folder: Path

    def load(self, version: str) -> Bundle:
        if (self.folder / version).exists():
            return load_bundle(self.folder / version)
        if (shipped := load_bundle(SHIPPED)).version == version:
            return shipped
        raise GournetError(f"the model {version} is not in {self.folder}; share the home folder")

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

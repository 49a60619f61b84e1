"""What lies where in the home folder."""

from dataclasses import dataclass
from pathlib import Path

from gournet.runtime.errors import UsageError

HOME_MARK = ".gournet-home"  # the watcher skips any folder that holds this file


@dataclass(frozen=True)
class Home:
    path: Path

    @property
    def sqlite(self) -> Path:
        return self.path / "gournet.db"

    @property
    def previews(self) -> Path:
        return self.path / "previews"

    @property
    def models(self) -> Path:
        return self.path / "models"

    @property
    def reports(self) -> Path:
        return self.path / "reports"

    @property
    def removed_reports(self) -> Path:
        return self.path / "removed-reports"

    @property
    def overview(self) -> Path:
        return self.reports / "index.html"

    @property
    def folders(self) -> tuple[Path, ...]:
        """All that a backup holds beside the database."""
        return self.previews, self.models, self.reports, self.removed_reports

    def make(self) -> None:
        if not (self.path / HOME_MARK).exists():
            try:
                self.path.mkdir(parents=True, exist_ok=True)
                (self.path / HOME_MARK).touch()
            except OSError as error:
                message = f"cannot use {self.path} as the home folder: {error.strerror}"
                raise UsageError(message) from error

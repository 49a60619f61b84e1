"""What lies where in the home folder."""

from dataclasses import dataclass
from pathlib import Path

from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.privacy import make_private_folder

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
    def inbox(self) -> Path:
        return self.path / "inbox"

    @property
    def incoming(self) -> Path:
        """Unfinished uploads. It also keeps the inbox from looking like an unmounted share."""
        return self.inbox / ".incoming"

    @property
    def secrets(self) -> Path:
        """No backup holds these."""
        return self.path / "secrets"

    @property
    def downloads(self) -> Path:
        return self.path / "downloads"

    @property
    def overview(self) -> Path:
        return self.reports / "index.html"

    @property
    def folders(self) -> tuple[Path, ...]:
        """All that a backup holds beside the database."""
        return self.previews, self.models, self.reports, self.removed_reports, self.inbox

    @property
    def manifest(self) -> Path:
        """Only a backup has one."""
        return self.path / "backup.json"

    @property
    def unfinished_mark(self) -> Path:
        """The first thing that is written to a backup. It goes once all the rest is checked."""
        return self.path / "UNFINISHED-BACKUP"

    @property
    def is_backup(self) -> bool:
        return self.manifest.exists() or self.unfinished_mark.exists()

    def refuse_unfinished_backup(self) -> None:
        left_by_0_1_0 = self.sqlite.with_suffix(".db.part")
        if self.unfinished_mark.exists() or left_by_0_1_0.exists():
            raise GournetError(f"{self.path} is an unfinished backup; use another one")

    def make(self) -> None:
        if not (self.path / HOME_MARK).exists():
            try:
                make_private_folder(self.path, ours=(HOME_MARK, "gournet.toml"))
                (self.path / HOME_MARK).touch()
            except OSError as error:
                message = f"cannot use {self.path} as the home folder: {error.strerror}"
                raise UsageError(message) from error

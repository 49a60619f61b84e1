"""What can be wrong with an installation: what it affects, and what to do."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    DISK_FULL = "disk_full"
    MODEL = "model"
    MACHINE = "machine"
    NO_WORKER = "no_worker"
    STALLED = "stalled"
    SOURCE_OFFLINE = "source_offline"
    SOURCE_UNREACHABLE = "source_unreachable"
    FOLDER_UNREADABLE = "folder_unreadable"
    FILES_UNREADABLE = "files_unreadable"
    SECOND_OPINION = "second_opinion"
    REPORT = "report"
    EMAIL = "email"


class _Words(NamedTuple):
    what: str
    affects: str
    to_do: str


_NOTHING_IS_READ = "New photos wait, and are in no figure"
_WORDS = {
    Kind.DISK_FULL: _Words(
        "The disk of {subject} is full", _NOTHING_IS_READ, "Free some space, and work goes on"
    ),
    Kind.MODEL: _Words(
        "The model does not work on {subject}",
        _NOTHING_IS_READ,
        "Restore the home's `models` folder, or run `gournet model use shipped`",
    ),
    Kind.MACHINE: _Words(
        "The worker on {subject} cannot work", _NOTHING_IS_READ, "Mend that, and work goes on"
    ),
    Kind.NO_WORKER: _Words(
        "Photos are waiting, and no worker is running",
        "They are in no figure",
        "Start `gournet watch`, `gournet run` or, with a broker, `gournet worker`",
    ),
    Kind.STALLED: _Words(
        "Photos are waiting, and none has been classified in the last minute",
        "They are in no figure",
        "Read the workers' logs, and restart them",
    ),
    Kind.SOURCE_OFFLINE: _Words(
        "Source offline: {subject}",
        "New photos there are missed",
        "Mount it, or use `gournet source move` or `gournet source forget`",
    ),
    Kind.SOURCE_UNREACHABLE: _Words(
        "A worker cannot read {subject}",
        "It takes no photos from there",
        "Check its server and its mount. If it lies elsewhere there, set GOURNET_SOURCE_MAP",
    ),
    Kind.FOLDER_UNREADABLE: _Words(
        "The folder {subject} cannot be read",
        "New photos in it are missed",
        "Let gournet's user read it",
    ),
    Kind.FILES_UNREADABLE: _Words(
        "Some files cannot be read, such as {subject}",
        "They are in no figure",
        "See that they are there, and that gournet's user can read them",
    ),
    Kind.SECOND_OPINION: _Words(
        "The second opinion is not available",
        "Leaves that are not clearly healthy are unsure for now, and are redone once it is there",
        "Run `gournet model fetch` with a connection to the internet",
    ),
    Kind.REPORT: _Words(
        "The report of {subject} cannot be written",
        "The one on disk is out of date",
        "Mend that, and it is written",
    ),
    Kind.EMAIL: _Words(
        "E-mail not sent for {subject}",
        "Its recipients may not have the report",
        "Check the mail server and the `smtp` settings",
    ),
}


@dataclass(frozen=True)
class Problem:
    kind: Kind
    subject: str = ""  # a path, a host or an orchard
    cause: str = ""  # as the system gave it

    @property
    def stops_all_work(self) -> bool:
        """To wait would not help."""
        return self.kind in (Kind.DISK_FULL, Kind.MODEL)

    @property
    def outlasts_a_run(self) -> bool:
        """The queue is empty, and yet part of the work is not done."""
        return self.kind in (Kind.FOLDER_UNREADABLE, Kind.FILES_UNREADABLE, Kind.REPORT, Kind.EMAIL)

    @property
    def what(self) -> str:
        what = _WORDS[self.kind].what.format(subject=self.subject)
        return f"{what} ({self.cause})" if self.cause else what

    def __str__(self) -> str:
        return f"{self.what}. {_WORDS[self.kind].affects}. {_WORDS[self.kind].to_do}."

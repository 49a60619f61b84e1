"""The state of an installation. Its fields are the keys of `gournet status --json`."""

from dataclasses import dataclass

from gournet.db import facts, jobs, models, orchards, photos, reports, sources, status
from gournet.db.database import Connection
from gournet.db.facts import Member
from gournet.db.selection import Selection
from gournet.domain.files import FileState
from gournet.domain.folders import shown
from gournet.domain.problems import Problem
from gournet.domain.reasons import in_words

_LISTED = 1000


@dataclass(frozen=True)
class SourceState:
    path: str
    state: str
    problem: str | None
    not_read: list[str]
    scanned_at: float
    depth: int


@dataclass(frozen=True)
class UnsentEmail:
    orchard: str
    day: str
    error: str


@dataclass(frozen=True)
class RefusedFile:
    path: str
    state: str
    reason: str | None
    reason_code: str
    present: bool


@dataclass(frozen=True)
class Health:
    files: dict[FileState, int]
    excluded: int  # of the classified photos
    queued: int
    oldest_waiting_seconds: float | None
    photos_per_second: float
    seconds_left: float | None
    workers: list[Member]
    other_processes: list[Member]
    model: str | None
    better_model_shipped: bool
    photos_by_model: dict[str, int]
    awaiting_second_opinion: int
    sources: list[SourceState]
    problems: dict[str, str]  # in words, by their code and subject
    unsent_emails: list[UnsentEmail]
    failed: list[RefusedFile]
    skipped: list[RefusedFile]

    @property
    def outdated(self) -> int:
        return sum(n for version, n in self.photos_by_model.items() if version != self.model)


def read_health(connection: Connection, problems: list[Problem], *, has_better: bool) -> Health:
    queued, rate = jobs.remaining(connection), status.recent_rate(connection)
    members = facts.alive(connection)
    names = {orchard.id: orchard.name for orchard in orchards.all_orchards(connection)}
    return Health(
        files=status.file_counts(connection),
        excluded=photos.count_photos(connection, Selection(excluded=True)),
        queued=queued,
        oldest_waiting_seconds=status.oldest_waiting(connection),
        photos_per_second=rate,
        seconds_left=queued / rate if rate else None,
        workers=[member for member in members if member.role == "worker"],
        other_processes=[member for member in members if member.role != "worker"],
        model=models.active_version(connection),
        better_model_shipped=has_better,
        photos_by_model=models.leaves_by_model(connection),
        awaiting_second_opinion=models.count_without_second_opinion(connection),
        sources=source_states(connection),
        problems={f"{p.kind} {p.subject}".strip(): str(p) for p in problems},
        unsent_emails=[
            UnsentEmail(names[email.orchard_id], email.day.isoformat(), email.error)
            for email in reports.unsent_emails(connection)
            if email.error
        ],
        failed=refused(connection, FileState.FAILED),
        skipped=refused(connection, FileState.SKIPPED),
    )


def source_states(connection: Connection) -> list[SourceState]:
    return [
        SourceState(
            path=shown(source.path),
            state="online" if source.online else "offline",
            problem=source.problem
            or "; ".join(f"cannot read {u.folder}: {u.cause}" for u in source.unreadable[:5])
            or None,
            not_read=source.not_read,
            scanned_at=source.scanned_at,
            depth=source.depth,
        )
        for source in sources.photo_folders(connection)
    ]


def refused(connection: Connection, state: FileState) -> list[RefusedFile]:
    return [
        RefusedFile(file.path, state, in_words(file.reason, file.detail), file.reason, file.present)
        for file in status.refused_files(connection, state, _LISTED)
    ]

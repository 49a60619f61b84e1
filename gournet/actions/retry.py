"""List the files that gave no photo, and try failed ones again."""

import logging
from dataclasses import dataclass

from gournet.actions.installation import Installation
from gournet.actions.publish import refresh_reports
from gournet.actions.status import vanished_sources
from gournet.db import jobs, orchards, status
from gournet.db.jobs import JobKind
from gournet.domain.files import FileState
from gournet.reports.health import RefusedFile, refused
from gournet.runtime.progress import Progress
from gournet.worker.transport import wait_until_done, working

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Retried:
    tried: int
    still_failed: int


def refused_files(site: Installation) -> list[RefusedFile]:
    with site.database.read() as connection:
        return [
            f for state in (FileState.FAILED, FileState.SKIPPED) for f in refused(connection, state)
        ]


def retry_failed(site: Installation, orchard: str | None, progress: Progress) -> Retried:
    for problem in (vanished := vanished_sources(site)).values():
        log.warning("%s", problem)
    with site.database.write() as connection:
        orchard_id = orchards.find_orchard(connection, orchard).id if orchard else None
        by_source = jobs.retry_failed(connection, orchard_id, list(vanished))
    if by_source:
        with working(site.settings, site.database, progress):
            for source_id in by_source:
                wait_until_done(site.database, site.home, progress, JobKind.READ, source_id)
            for kind in (JobKind.COMPARE, JobKind.RESCORE):
                wait_until_done(site.database, site.home, progress, kind)
    refresh_reports(site)
    with site.database.read() as connection:
        failed = status.file_counts(connection, orchard_id)[FileState.FAILED]
    return Retried(sum(by_source.values()), failed)

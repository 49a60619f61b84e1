"""Tell which source a PHOTOS folder is, though its path may have changed."""

import logging
import os

from gournet.db import facts, ledger, sources
from gournet.db.database import Database
from gournet.db.sources import Source
from gournet.domain.files import Sample
from gournet.domain.folders import shown
from gournet.runtime.machine import HOST, why_unreachable
from gournet.watcher.listing import files_under
from gournet.watcher.recognition import SAMPLE_SIZE, holds_most, orchard_stamps

log = logging.getLogger(__name__)


def follow_moved_source(database: Database, root: bytes) -> None:
    """If a source has left its path, and its content is at `root`, it has moved there."""
    with database.read() as connection:
        # Another machine's path need not exist on this one.
        watched = {member.source_id for member in facts.alive(connection) if member.host != HOST}
        others = [s for s in sources.photo_folders(connection) if s.path != root]
    for source in others:
        if source.id not in watched and _has_moved_to(database, source, root):
            with database.write() as connection:
                if sources.find_source(connection, source.path):  # unless another was first
                    sources.move(connection, source, root)
            log.info("%s has moved to %s", shown(source.path), shown(root))


def source_at(database: Database, root: bytes, depth: int | None) -> Source:
    """Register it if it is new. Its depth changes only when one is given."""
    with database.write() as connection:
        if not (source := sources.find_source(connection, root)):
            source = sources.add(connection, root, shown(os.path.basename(root)) or "photos")
        return sources.update(connection, source.id, forgotten=False, depth=depth or source.depth)


def _has_moved_to(database: Database, source: Source, root: bytes) -> bool:
    with database.read() as connection:
        samples = ledger.sample(connection, source.id, SAMPLE_SIZE)
    if not _has_left(source, samples):
        return False
    stamps = set(orchard_stamps(root, source.depth).values())
    same_folders = not stamps.isdisjoint(source.stamps.values())
    return holds_most(samples, files_under(root)) if samples else same_folders


def _has_left(source: Source, samples: list[Sample]) -> bool:
    """Another drive may have taken its letter, so a path that can be read proves nothing."""
    if why_unreachable(source.path):
        return True
    tops = {os.path.join(source.path, s.folder.split(b"/")[0] or s.name) for s in samples}
    return bool(tops) and not any(map(os.path.exists, tops))

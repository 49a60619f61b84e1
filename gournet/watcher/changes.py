"""What a look at the folders found, and how that goes into the ledger."""

from dataclasses import dataclass, field

from gournet.db import ledger
from gournet.db.database import Database, chunks
from gournet.db.sources import Source
from gournet.domain.files import File, Presence, pair_moves
from gournet.watcher.listing import files_set_aside

COMMIT_EVERY = 4000  # files


@dataclass
class Changes:
    appeared: list[File] = field(default_factory=list)
    touched: list[File] = field(default_factory=list)  # most likely the same files as before
    unsettled: list[File] = field(default_factory=list)  # new, and still being written
    left: list[File] = field(default_factory=list)  # gone from their paths, or replaced there


def record(database: Database, source: Source, changes: Changes) -> list[File]:
    """Return the files that have left, but wait for their new selves to settle."""
    earlier = pair_moves(changes.left, changes.appeared)
    unpaired = sorted(set(changes.left) - set(earlier.values()))
    held = set(pair_moves(unpaired, changes.unsettled).values())
    strangers = [file for file in changes.appeared if file not in earlier]
    with database.read() as connection:
        tidied = ledger.tidied_files(connection, source.id, (f.signature.size for f in strangers))
    doubtful = [old for new, old in earlier.items() if _may_be_a_copy(old, new)]
    set_aside = _set_aside(source, [*unpaired, *doubtful, *tidied])
    earlier = {new: old for new, old in earlier.items() if old not in set_aside}
    departed = sorted(set(changes.left) - set(earlier.values()) - held)
    # One that has been taken out of `done` again has moved. One that was copied out has not.
    earlier |= pair_moves((file for file in tidied if file not in set_aside), strangers)
    # The tidied first, so that no photo passes to another copy even for a moment.
    for presence in (Presence.TIDIED, Presence.GONE):
        these = (f for f in departed if (f in set_aside) == (presence is Presence.TIDIED))
        for chunk in chunks(these, COMMIT_EVERY):
            with database.write() as connection:
                ledger.record_left(connection, chunk, presence)
    for chunk in chunks([*changes.appeared, *changes.touched], COMMIT_EVERY):
        with database.write() as connection:
            ledger.record_files(connection, source.id, chunk, earlier)
            ledger.expire_removed(connection, source.id)
    return sorted(held)


def _may_be_a_copy(old: File, new: File) -> bool:
    return old.orchard_id != new.orchard_id and not old.signature.is_touched(new.signature)


def _set_aside(source: Source, files: list[File]) -> set[File]:
    """Those that lie in a folder such as `done`, by their size and their name or time."""
    if not files or source.is_inbox:
        return set()
    sizes, marks = {file.signature.size for file in files}, set[tuple[int, bytes | int]]()
    for _, name, signature in files_set_aside(source.path):
        if signature.size in sizes:
            marks |= {(signature.size, name), (signature.size, signature.mtime_ns)}
    return {
        file
        for file in files
        if {(file.signature.size, file.name), (file.signature.size, file.signature.mtime_ns)}
        & marks
    }

"""Show which photos were taken for copies of others, and count one on its own again."""

import os
from collections.abc import Sequence

from gournet.actions.installation import Installation
from gournet.actions.photo_names import Parts, path_parts
from gournet.actions.publish import refresh_reports
from gournet.db import copies
from gournet.db.copies import Merge, PictureFile
from gournet.domain.folders import shown
from gournet.runtime.errors import NotFound
from gournet.runtime.progress import Progress
from gournet.worker.transport import finish_rescoring


def list_copies(site: Installation) -> list[Merge]:
    with site.database.read() as connection:
        return copies.merges(connection)


def separate_copies(site: Installation, names: Sequence[str], progress: Progress) -> int:
    """Each name is a copy's path or hash, as listed. Return how many there were."""
    with site.database.write() as connection:
        merged, chosen = copies.merges(connection), set()
        for name in names:
            parts = path_parts(shown(os.fsencode(name)))
            found = [merge for merge in merged if _is_named(merge.duplicate, name, parts)]
            found = found or [merge for merge in merged if _is_named(merge.other, name, parts)]
            if len(found) != 1:
                advice = "give its path or sha256 as `gournet copies` lists it"
                raise NotFound(f"{len(found)} merged copies match {name!r}; {advice}")
            chosen.add(found[0].copy_id)
        for photo_id in chosen:
            copies.separate(connection, photo_id)
    finish_rescoring(site.settings, site.database, progress)
    refresh_reports(site)
    return len(chosen)


def _is_named(file: PictureFile, name: str, parts: Parts) -> bool:
    return name == file.sha256 or parts == path_parts(file.path)

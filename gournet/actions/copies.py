"""Show which photos were taken for copies of others, and count one on its own again."""

import os
from collections.abc import Sequence

from gournet.actions.installation import Installation
from gournet.actions.photo_names import path_parts
from gournet.actions.publish import refresh_reports
from gournet.db import copies
from gournet.db.copies import MergedCopy
from gournet.domain.folders import shown
from gournet.runtime.errors import NotFound
from gournet.runtime.progress import Progress
from gournet.worker.transport import finish_rescoring


def list_copies(site: Installation) -> list[MergedCopy]:
    with site.database.read() as connection:
        return copies.merged_copies(connection)


def separate_copies(site: Installation, names: Sequence[str], progress: Progress) -> int:
    """Each name is a copy's path or hash, as listed. Return how many there were."""
    with site.database.write() as connection:
        merged, chosen = copies.merged_copies(connection), set()
        for name in names:
            parts = path_parts(shown(os.fsencode(name)))
            found = [c for c in merged if name == c.sha256 or parts == path_parts(c.path)]
            if len(found) != 1:
                advice = "give its path or sha256 as `gournet copies` lists it"
                raise NotFound(f"{len(found)} merged copies match {name!r}; {advice}")
            chosen.add(found[0].photo_id)
        for photo_id in chosen:
            copies.separate(connection, photo_id)
    finish_rescoring(site.settings, site.database, progress)
    refresh_reports(site)
    return len(chosen)

"""Whether a database and a home's files make a whole. Each check yields what is wrong, in words."""

import logging
from collections.abc import Iterator, Sequence

from gournet.db import backup, models
from gournet.db.database import Database
from gournet.model.bundle import SHIPPED, load_bundle
from gournet.photos.previews import Previews
from gournet.runtime.home import Home
from gournet.runtime.manifest import Manifest, differing

log = logging.getLogger(__name__)

# A power cut can cost the last previews. Past both limits, the home is likelier the wrong one.
_FEW, _SMALL_SHARE = 20, 0.1


def mismatches(home: Home, database: Database) -> Iterator[str]:
    """Between the rows and the files that they need. This takes no manifest."""
    with database.read() as connection:
        fingerprints = list(backup.fingerprints(connection))
        in_use, model = backup.is_in_use(connection), models.active_version(connection)
    previews, total = Previews(home), len(fingerprints)
    if lost := sum(not previews.has(fingerprint) for fingerprint in fingerprints):
        words = f"{lost:,} of {total:,} previews are missing"
        if lost == total or lost > max(_FEW, _SMALL_SHARE * total):
            yield words
        else:
            log.warning("%s; dropping those photos again restores them", words)
    if not in_use and any(home.previews.glob("*/*")):
        yield "there are previews, but the database has no photos"
    if model and not (home.models / model).exists() and model != load_bundle(SHIPPED).version:
        yield f"the model {model} is missing"


def departures(home: Home, database: Database, manifest: Manifest) -> Iterator[str]:
    """From the manifest. `database` is an upgraded copy of the home's."""
    files = manifest.files
    if backup.commit_count(home.sqlite) != manifest.commits:
        # A command has upgraded it or worked in it, which rewrites the database and reports.
        log.info("%s was used as a home; its reports cannot be checked", home.path)
        fixed = tuple(f"{folder.name}/" for folder in (home.previews, home.models, home.inbox))
        files = {name: value for name, value in files.items() if name.startswith(fixed)}
    if names := differing(home, files):
        yield missing_or_changed(names)
    with database.read() as connection:
        rows = backup.lasting_rows(connection)
    for table, count in rows.items():
        if count < (expected := manifest.rows.get(table, 0)):
            yield f"the database has {count:,} of its {expected:,} {table}"


def missing_or_changed(names: Sequence[str]) -> str:
    more = f" and {len(names) - 1:,} more are" if len(names) > 1 else " is"
    return f"{names[0]}{more} missing or changed"

"""Copy a whole database, between SQLite files and PostgreSQL."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, exc, func, select

from gournet.db.database import Database, insert_rows, open_sqlite
from gournet.db.tables import labels, leaves, metadata, photos, sources
from gournet.runtime.errors import Outage


def snapshot(database: Database, target: Path) -> None:
    """Into a new SQLite file."""
    if database.is_sqlite:
        with database.connect() as connection:
            try:
                connection.exec_driver_sql("VACUUM INTO ?", (str(target),))
            except exc.OperationalError as error:  # a full disk here is not the origin's
                raise Outage(f"cannot copy the database to {target}: {error.orig}") from None
    else:
        with closing(open_sqlite(target)) as copy:
            copy_tables(database, copy)
        Path(f"{target}-journal").unlink(missing_ok=True)


def is_in_use(connection: Connection) -> bool:
    return bool(connection.scalar(select(func.count()).select_from(sources)))


def lasting_rows(connection: Connection) -> dict[str, int]:
    """Counts for the tables that no command deletes from."""
    return {
        table.name: connection.scalar(select(func.count()).select_from(table)) or 0
        for table in (photos, labels)
    }


def fingerprints(connection: Connection) -> Iterable[str]:
    """The names of the previews, and of the leaves' crops."""
    crops = select(leaves.c.crop).where(leaves.c.crop.is_not(None))
    return connection.scalars(select(photos.c.fingerprint).union(crops))


def commit_count(path: Path) -> int:
    """From an SQLite file's header. It tells a file that was worked in from one that decayed."""
    with path.open("rb") as file:
        return int.from_bytes(file.read(28)[24:])


def copy_tables(origin: Database, target: Database) -> None:
    with origin.read() as reading, target.write() as writing:
        for table in reversed(metadata.sorted_tables):
            writing.execute(table.delete())
        for table in metadata.sorted_tables:
            whole = select(table).execution_options(yield_per=5000)
            for rows in reading.execute(whole).partitions():
                insert_rows(writing, table, [row._asdict() for row in rows])

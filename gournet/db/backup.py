"""Copy a whole database, between SQLite files and PostgreSQL."""

from pathlib import Path

from sqlalchemy import Connection, func, select

from gournet.db.database import Database, insert_rows, open_sqlite
from gournet.db.tables import metadata, sources


def snapshot(database: Database, target: Path) -> None:
    """Into a new SQLite file."""
    if database.is_sqlite:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(target),))
    else:
        copy_tables(database, copy := open_sqlite(target))
        copy.close()
        Path(f"{target}-journal").unlink(missing_ok=True)


def is_in_use(connection: Connection) -> bool:
    return bool(connection.scalar(select(func.count()).select_from(sources)))


def copy_tables(origin: Database, target: Database) -> None:
    with origin.read() as reading, target.write() as writing:
        for table in reversed(metadata.sorted_tables):
            writing.execute(table.delete())
        for table in metadata.sorted_tables:
            whole = select(table).execution_options(yield_per=5000)
            for rows in reading.execute(whole).partitions():
                insert_rows(writing, table, [row._asdict() for row in rows])

"""SQLite and PostgreSQL, made to behave alike: readers see a snapshot, and writers take turns."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import URL, Engine, Table, bindparam, create_engine, exc, func, make_url, select
from sqlalchemy.pool import StaticPool
lazy from alembic import command, config

from gournet.db.tables import metadata
from gournet.runtime.errors import GournetError, Outage, UsageError
from gournet.runtime.settings import Settings

Connection = sqlalchemy.Connection  # for callers to name in their signatures

SCHEMA = "0006"

_PATIENCE = 20  # seconds to wait for another writer
_WRITE_LOCK = 0x676F75726E6574
# A process that is frozen in mid-transaction would otherwise hold everyone up for ever.
_EVICT_FROZEN_WRITER = f"""
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND datname = current_database()
      AND objid = {_WRITE_LOCK & 0xFFFFFFFF} AND wait_event = 'ClientRead'
      AND state_change < now() - make_interval(secs => %s)"""


class Damaged(Outage):
    """An outage, since no photo is to blame. But waiting will not end this one."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"the database {name} is damaged; stop gournet, keep that file, check the disk, "
            "and load the latest backup with `gournet restore BACKUP --home NEW`"
        )


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = (
            str(url.database) if self.is_sqlite else f"{url.host or 'localhost'}/{url.database}"
        )
        self.engine = _sqlite(url) if self.is_sqlite else _postgresql(url)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Keep it short: in SQLite a reader holds up commits."""
        snapshot = _begin("ISOLATION LEVEL REPEATABLE READ")
        with self._transaction(snapshot, "BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One writer at a time. That caps throughput (docs/speed.md), and rules out deadlocks."""
        lock = f"{_begin()}; SELECT pg_advisory_xact_lock({_WRITE_LOCK})"
        with self._transaction(lock, "BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Outside any transaction."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except exc.DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF  # less the extended part
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Damaged(self.name) from None
            passing = isinstance(error, exc.OperationalError | exc.InterfaceError)
            # How psycopg can report a session that was ended behind PgBouncer.
            passing |= isinstance(error, exc.InternalError) and not _sqlstate(error)
            if not passing and type(error.orig) is not sqlite3.DatabaseError:
                raise
            cause = str(error.orig).strip().partition("\n")[0]
            raise Outage(f"cannot use the database {self.name}: {cause}") from None

    def damage(self) -> str | None:
        """What is wrong with an SQLite file, and what to do. Commits wait while it is read."""
        if not self.is_sqlite:
            return None
        try:
            with self.connect() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise Damaged(self.name)
        except Damaged as error:
            return str(error)
        return None

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, postgresql: str, sqlite: str) -> Iterator[Connection]:
        with self.connect() as connection:
            try:
                connection.exec_driver_sql(sqlite if self.is_sqlite else postgresql)
            except exc.OperationalError as error:
                if _sqlstate(error) == "55P03":  # lock time-out
                    connection.rollback()
                    connection.exec_driver_sql(_EVICT_FROZEN_WRITER, (0.75 * _PATIENCE,))
                raise
            yield connection
            connection.commit()


def database_url(settings: Settings) -> URL:
    # A backup holds its own database, whatever the environment names for the live home.
    if not settings.database_url or settings.paths.is_backup:
        return URL.create("sqlite", database=str(settings.paths.sqlite))
    try:
        url = make_url(settings.database_url)
    except exc.ArgumentError, ValueError:
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql") and "@" not in (url.host or ""):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise UsageError(
        "GOURNET_DATABASE_URL must look like postgresql://user:password@host/name "
        "(an @ in the password is written %40) or sqlite:///file"
    )


def has_data(settings: Settings) -> bool:
    url = database_url(settings)
    return url.get_backend_name() != "sqlite" or Path(str(url.database)).exists()


def open_database(settings: Settings, *, create: bool = True) -> Database:
    """Without `create`, a home that does not exist reads as empty, and is not made."""
    settings.paths.refuse_unfinished_backup()
    _refuse_emptied(settings)
    if create:
        settings.paths.make()
    database = Database(
        database_url(settings) if create or has_data(settings) else URL.create("sqlite")
    )
    migrate(database)
    return database


def open_sqlite(path: Path) -> Database:
    migrate(database := Database(URL.create("sqlite", database=str(path))))
    return database


def migrate(database: Database) -> None:
    with database.read() as connection:
        if connection.dialect.has_table(connection, "alembic_version"):
            found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
            if found == SCHEMA:
                return
            if found and found > SCHEMA:
                raise UsageError(f"the database {database.name} was written by a newer gournet")
    # Looked at again under the write lock, so processes that start together are safe.
    with database.write() as connection:
        if connection.dialect.has_table(connection, "alembic_version"):
            run_migrations(connection)
        else:  # the same result, without the time that loading Alembic takes
            metadata.create_all(connection)
            connection.exec_driver_sql(
                "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"
            )
            connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{SCHEMA}')")


def run_migrations(connection: Connection) -> None:
    options = config.Config(attributes={"connection": connection})
    options.set_main_option("script_location", "gournet.db:migrations")
    command.upgrade(options, "head")


def next_id(connection: Connection, table: Table) -> int:
    """Safe because writers take turns. It spares bulk inserts from reading their ids back."""
    return int(connection.scalar(select(func.max(table.c.id))) or 0) + 1


def insert_rows(connection: Connection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        connection.execute(table.insert(), rows)


def update_rows(connection: Connection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    """Each row has the same columns, and its id as `key`."""
    if rows:
        connection.execute(table.update().where(table.c.id == bindparam("key")), rows)


def chunks[T](items: Iterable[T], size: int = 900) -> Iterator[list[T]]:
    """Pieces small enough for an IN clause."""
    whole = list(items)
    return (whole[i : i + size] for i in range(0, len(whole), size))


def _refuse_emptied(settings: Settings) -> None:
    """SQLite takes an empty file for a new database, which would then pass for a healthy one."""
    home, url = settings.paths, database_url(settings)
    if url.get_backend_name() != "sqlite":
        return
    path = Path(str(url.database))
    if path.exists():
        emptied = (home.is_backup or home.previews.exists()) and not path.stat().st_size
    else:
        emptied = home.is_backup
    if emptied:
        advice = "load a whole backup with `gournet restore BACKUP --home NEW`"
        raise GournetError(f"the database {path} is empty or gone, but held data; {advice}")


def _sqlite(url: URL) -> Engine:
    def connect() -> sqlite3.Connection:
        path = url.database or ":memory:"
        connection = sqlite3.connect(
            path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
        )
        # Not WAL: many SQLite versions in use can lose a commit that races with a checkpoint.
        for pragma in ("journal_mode=TRUNCATE", "foreign_keys=ON", "cache_size=-20000"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    options = {} if url.database else {"poolclass": StaticPool}
    return create_engine(url, creator=connect, hide_parameters=True, **options)


def _sqlstate(error: exc.DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)


def _begin(mode: str = "") -> str:
    # Set for each transaction: PgBouncer refuses start-up options, and shares out sessions.
    return f"BEGIN {mode}; SET LOCAL lock_timeout = '{_PATIENCE}s'; SET LOCAL jit = off"


def _postgresql(url: URL) -> Engine:
    defaults = {"connect_timeout": "5", "keepalives_idle": "20", "tcp_user_timeout": "30000"}
    url = url.set(query={**defaults, **url.query})
    options = {
        "autocommit": True,  # transactions are begun by hand, as in SQLite
        "client_encoding": "utf8",
        "prepare_threshold": None,  # a plan made for an empty table is a bad one for a full table
    }
    return create_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)

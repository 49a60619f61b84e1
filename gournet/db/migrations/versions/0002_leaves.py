"""Leaves, audits of leaves, settings with a history, and reasons as codes.

Each photo becomes one leaf with the same id. Tables that change much are made anew and filled from
the old ones, which works alike in SQLite and PostgreSQL. It is all one transaction.
"""

import os
import time
import unicodedata
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# Those that others refer to come last.
REMADE = ("audit_photos", "audits", "labels", "jobs", "files", "predictions", "photos")
REASONS = {
    "blank: nothing is in the frame": "blank",
    "too dark: retake it in daylight": "dark",
    "blurred: hold still, and tap the leaf to focus": "blurred",
    "no mango leaf found: fill the frame with one leaf": "no_leaf",
    "unlike the leaves that the model knows": "unfamiliar",
    "neither clearly healthy nor clearly unhealthy": "borderline",
    "unfamiliar to GourNet": "no_second_opinion",
    "the file is empty": "empty",
    "reading it crashed": "crashed",
    "removed before it could be read": "removed",
    "not a photo": "not_a_photo",
    "a camera RAW file": "raw",
    "a video": "video",
    "an archive": "archive",
    "a PDF": "pdf",
    "a GIF": "gif",
    "a link": "link",
    "not an ordinary file": "special_file",
}
WITH_DETAIL = {"damaged or incomplete: ": "damaged", "cannot be read: ": "unreadable"}


def upgrade() -> None:
    connection = op.get_bind()
    for table in REMADE:
        for index in sa.inspect(connection).get_indexes(table):
            if not index.get("duplicates_constraint"):
                op.drop_index(str(index["name"]), table)
        op.rename_table(table, f"old_{table}")
    _add_columns()
    _create_tables()
    _copy_photos()
    _copy_files()
    _copy_labels()
    _create_indexes()
    for table in REMADE:
        op.drop_table(f"old_{table}")
    tables = sa.MetaData()
    tables.reflect(connection)
    _describe_sources(connection, tables.tables)
    _move_settings(connection, tables.tables)
    _link_merged_orchards(connection, tables.tables)
    _keep_arrivals_in_utc(connection, tables.tables)
    op.execute("UPDATE orchards SET slug_of = name, summary = NULL, revision = revision + 1")


def _needed(name: str, kind: Any, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _key(name: str, kind: Any, *target: sa.ForeignKey) -> sa.Column[Any]:
    return sa.Column(name, kind, *target, primary_key=True, autoincrement=False)


def _link(name: str, table: str, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, ID, sa.ForeignKey(f"{table}.id"), nullable=nullable)


def _add_columns() -> None:
    op.add_column("sources", _needed("name", sa.Text, ""))
    op.add_column("sources", _needed("depth", sa.Integer, "1"))
    op.add_column("sources", _needed("forgotten", sa.Boolean, sa.false()))
    op.add_column("sources", _needed("unreadable", sa.JSON, "[]"))
    op.add_column("sources", _needed("stamps", sa.JSON, "{}"))
    op.add_column("orchards", _needed("slug_of", sa.Text, ""))
    op.add_column("orchards", _needed("timezone", sa.Text, "UTC"))
    op.add_column("orchards", sa.Column("merged_into", ID))


def _create_tables() -> None:
    def texts(*names: str) -> list[sa.Column[Any]]:
        return [_needed(name, sa.Text) for name in names]

    def flags(*names: str) -> list[sa.Column[Any]]:
        return [_needed(name, sa.Boolean) for name in names]

    op.create_table(
        "setting_changes",
        _key("id", ID),
        *texts("orchard", "name", "origin", "author"),
        sa.Column("value", sa.JSON),
        _needed("changed_at", sa.Double),
    )
    op.create_table(
        "visits",
        _key("orchard_id", ID, sa.ForeignKey("orchards.id")),
        _key("first_day", sa.Date),
        _needed("last_day", sa.Date),
        *texts("name"),
    )
    op.create_table(
        "photos",
        _key("id", ID),
        sa.Column("fingerprint", sa.Text, nullable=False, unique=True),
        _link("orchard_id", "orchards"),
        *texts("path", "sha256", "block", "tree", "survey_folder", "date_source"),
        *flags("spot_check", "taken_in_utc", "bad_clock", "position_doubtful", "excluded"),
        _needed("placed_at", sa.Double),
        _needed("taken", sa.DateTime),
        _needed("day", sa.Date),
        *flags("compared", "kept_apart"),
        sa.Column("sketch", sa.LargeBinary),
        sa.Column("copy_of", ID),
        sa.Column("before_merge", sa.JSON),
        sa.Column("picture", sa.Text),
        sa.Column("file_day", sa.Date),
        sa.Column("set_day", sa.Date),
        sa.Column("latitude", sa.Double),
        sa.Column("longitude", sa.Double),
    )
    op.create_table(
        "photo_changes",
        _key("id", ID),
        _link("photo_id", "photos"),
        *texts("kind", "author"),
        sa.Column("day", sa.Date),
        _needed("changed_at", sa.Double),
    )
    op.create_table(
        "leaves",
        _key("id", ID),
        _link("photo_id", "photos"),
        _needed("number", sa.Integer),
        *(_needed(f"box_{side}", sa.Double) for side in ("left", "top", "right", "bottom")),
        *texts("model", "verdict", "leaning"),
        _needed("confidence", sa.Double),
        sa.Column("reason", sa.Text),
        *flags("wants_second_opinion"),
        sa.Column("label", sa.Text),
    )
    op.create_table(
        "predictions",
        _key("leaf_id", ID, sa.ForeignKey("leaves.id")),
        _key("model", sa.Text, sa.ForeignKey("models.version")),
        *texts("verdict", "top_class", "leaning", "decided_by", "gournet_class"),
        _needed("confidence", sa.Double),
        _needed("probabilities", sa.JSON),
        sa.Column("gournet_probabilities", sa.JSON),
        sa.Column("reason", sa.Text),
        *flags("wants_second_opinion"),
        sa.Column("features", sa.LargeBinary),
    )
    op.create_table(
        "files",
        _key("id", ID),
        _link("source_id", "sources"),
        *(_needed(name, sa.LargeBinary) for name in ("folder", "name")),
        _link("orchard_id", "orchards"),
        *(_needed(name, sa.BigInteger) for name in ("size", "mtime_ns", "ctime_ns")),
        _needed("seen_at", sa.Double),
        *texts("presence", "state"),
        *(sa.Column(name, sa.Text) for name in ("reason", "detail", "sha256", "date_source")),
        _link("photo_id", "photos", nullable=True),
        *(sa.Column(name, ID) for name in ("picture_id", "counted_in")),
        sa.Column("taken", sa.DateTime),
        *(sa.Column(name, sa.Boolean) for name in ("taken_in_utc", "bad_clock")),
    )
    op.create_table(
        "jobs",
        _key("id", ID),
        *texts("kind"),
        *(_needed(name, ID) for name in ("subject_id", "orchard_id")),
        sa.Column("source_id", ID),
        *(_needed(name, sa.Double) for name in ("queued_at", "due")),
        _needed("turn", sa.BigInteger),
        sa.Column("ticket", sa.Text),
        *(_needed(name, sa.Integer) for name in ("attempts", "read_errors")),
    )
    op.create_table(
        "labels",
        _key("id", ID),
        _link("leaf_id", "leaves"),
        *texts("label", "author"),
        _needed("given_at", sa.Double),
        _needed("action", sa.BigInteger),
        *(sa.Column(name, ID) for name in ("audit_id", "carried_from")),
        *flags("undone"),
    )
    op.create_table(
        "audits",
        _key("id", ID),
        _needed("seed", sa.BigInteger),
        _needed("created_at", sa.Double),
        _needed("leaves", sa.Integer),
        *flags("counts"),
    )
    op.create_table(
        "audit_leaves",
        _key("audit_id", ID, sa.ForeignKey("audits.id")),
        _key("position", sa.Integer),
        _link("leaf_id", "leaves"),
        *texts("verdict"),
        *flags("answered", "speaks"),
    )


def _create_indexes() -> None:
    def index(name: str, table: str, columns: str, where: str = "", unique: bool = False) -> None:
        only = sa.text(where) if where else None
        op.create_index(
            name, table, columns.split(), unique=unique, sqlite_where=only, postgresql_where=only
        )

    index("photos_by_day", "photos", "orchard_id day")
    index("photos_to_compare", "photos", "orchard_id", "NOT compared")
    index("photos_merged", "photos", "copy_of", "copy_of IS NOT NULL")
    index("photo_changes_by_photo", "photo_changes", "photo_id")
    index("leaves_by_photo", "leaves", "photo_id number", unique=True)
    index("leaves_by_verdict", "leaves", "verdict")
    index("leaves_to_redo", "leaves", "id", "wants_second_opinion")
    index("leaves_labelled", "leaves", "label", "label IS NOT NULL")
    index("files_by_path", "files", "source_id folder name", "presence = 'there'", unique=True)
    index("files_tidied", "files", "size", "presence = 'tidied'")
    index("files_by_state", "files", "state orchard_id")
    index("files_by_photo", "files", "photo_id")
    index("files_counted_elsewhere", "files", "counted_in", "counted_in IS NOT NULL")
    index("jobs_by_subject", "jobs", "subject_id kind", unique=True)
    index("jobs_in_turn", "jobs", "turn id")
    index("jobs_by_orchard", "jobs", "orchard_id")
    index("labels_by_leaf", "labels", "leaf_id")
    index("labels_by_action", "labels", "action")
    index("audit_leaves_by_leaf", "audit_leaves", "leaf_id")


def _copy(target: str, origin: str, same: str, **computed: str) -> None:
    columns = ", ".join([*same.split(), *computed])
    values = ", ".join([*same.split(), *computed.values()])
    op.execute(f"INSERT INTO {target} ({columns}) SELECT {values} FROM {origin}")


def _by_start(results: dict[str, str], otherwise: str) -> str:
    """An SQL expression that goes by how the old reason begins."""
    cases = (f"WHEN substr(reason, 1, {len(k)}) = '{k}' THEN {v}" for k, v in results.items())
    return f"CASE WHEN reason IS NULL THEN NULL {' '.join(cases)} ELSE {otherwise} END"


# What is left said that the file, or its picture, was over a limit.
CODE = _by_start({k: f"'{v}'" for k, v in (REASONS | WITH_DETAIL).items()}, "'too_large'")
DETAIL = _by_start(
    dict.fromkeys(REASONS, "NULL") | {k: f"substr(reason, {len(k) + 1})" for k in WITH_DETAIL},
    "reason",
)


def _copy_photos() -> None:
    _copy(
        "photos",
        "old_photos",
        "id fingerprint orchard_id path sha256 block tree survey_folder spot_check placed_at "
        "taken day date_source bad_clock latitude longitude",
        taken_in_utc="FALSE",
        excluded="FALSE",
        compared="FALSE",
        kept_apart="FALSE",
        position_doubtful="coalesce(latitude >= 0 AND longitude >= 0, FALSE)",
    )
    _copy(
        "leaves",
        "old_photos",
        "id model verdict leaning confidence wants_second_opinion label",
        photo_id="id",
        number="1",
        box_left="0",
        box_top="0",
        box_right="1",
        box_bottom="1",
        reason=CODE,
    )
    _copy(
        "predictions",
        "old_predictions",
        "model verdict top_class leaning confidence decided_by gournet_class probabilities "
        "gournet_probabilities wants_second_opinion features",
        leaf_id="photo_id",
        reason=CODE,
    )


def _copy_files() -> None:
    """Failed and skipped files that have been deleted are no longer kept."""
    kept = "present OR photo_id IS NOT NULL OR reason = 'removed before it could be read'"
    was_read = "NOT present AND photo_id IS NOT NULL AND state <> 'classified'"
    _copy(
        "files",
        f"old_files WHERE {kept}",
        "id source_id folder name orchard_id size mtime_ns ctime_ns seen_at photo_id sha256 "
        "counted_in",
        presence="CASE WHEN present THEN 'there' ELSE 'gone' END",
        state=f"CASE WHEN {was_read} THEN 'duplicate' ELSE state END",
        reason=CODE,
        detail=DETAIL,
    )
    seen = "(SELECT seen_at FROM old_files WHERE old_files.id = old_jobs.id)"
    _copy(
        "jobs",
        "old_jobs",
        "orchard_id turn attempts read_errors",
        id="row_number() OVER (ORDER BY abs(id), id)",
        kind="CASE WHEN id > 0 THEN 'read' ELSE 'rescore' END",
        subject_id="abs(id)",
        source_id="NULLIF(source_id, 0)",
        queued_at=f"coalesce({seen}, {time.time()})",
        due="0",
    )


def _copy_labels() -> None:
    same = "id label author given_at action audit_id undone"
    _copy("labels", "old_labels", same, leaf_id="photo_id")
    drawn = "(SELECT count(*) FROM old_audit_photos WHERE audit_id = old_audits.id)"
    answered = drawn.replace("count(*)", "count(answer)")
    counts = f"{answered} >= 30 OR {answered} = {drawn}"
    _copy("audits", "old_audits", "id seed created_at", leaves=drawn, counts=counts)
    newest = "max(CASE WHEN counts THEN audit_id ELSE 0 END) OVER (PARTITION BY photo_id)"
    _copy(
        "audit_leaves",
        "old_audit_photos JOIN audits ON audits.id = audit_id",
        "audit_id position verdict",
        leaf_id="photo_id",
        answered="answer IS NOT NULL",
        speaks=f"audit_id = {newest}",
    )


def _shown(name: bytes) -> str:
    return unicodedata.normalize("NFC", name.decode("utf-8", "backslashreplace"))


def _loose(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def _describe_sources(connection: sa.Connection, tables: Any) -> None:
    """The depth was not stored, but the names of its files' orchards show it."""
    sources, files = tables["sources"], tables["files"]
    names: dict[str, int] = dict(
        connection.execute(sa.select(*tables["orchard_names"].c["name", "orchard_id"])).all()
    )
    for source in connection.execute(sa.select(sources)).all():
        folders = sa.select(files.c.folder, files.c.orchard_id).filter_by(source_id=source.id)
        depth = 1
        for folder, orchard_id in connection.execute(folders.distinct()):
            parts = _shown(folder).split("/")
            fitting = (
                n for n in range(len(parts), 0, -1) if names.get("/".join(parts[:n])) == orchard_id
            )
            depth = max(depth, next(fitting, 1))
        name = _shown(os.path.basename(source.path)) or "photos"
        connection.execute(sources.update().filter_by(id=source.id).values(name=name, depth=depth))
        to_do = {"key": f"read again:{source.id}", "value": True, "updated_at": time.time()}
        connection.execute(tables["facts"].insert(), to_do)


def _move_settings(connection: sa.Connection, tables: Any) -> None:
    facts, orchards, aliases = tables["facts"], tables["orchards"], tables["orchard_names"]
    policy = connection.scalar(sa.select(facts.c.value).filter_by(key="policy")) or {}
    sections = policy.pop("orchards", {})
    scopes, known = {"": policy}, set[str]()
    for orchard in connection.execute(sa.select(orchards)).all():
        others = connection.scalars(sa.select(aliases.c.name).filter_by(orchard_id=orchard.id))
        names = [orchard.name, *others]
        loose = set(map(_loose, names))
        # An orchard followed one section only: that of its name, or else of another that it had.
        fitting = [n for n in names if n in sections] + [n for n in sections if _loose(n) in loose]
        scopes[orchard.name] = sections[fitting[0]] if fitting else {}
        known |= loose
        zone = scopes[orchard.name].get("timezone") or policy.get("timezone") or "UTC"
        connection.execute(orchards.update().filter_by(id=orchard.id).values(timezone=zone))
    # A merged orchard gets its name back, and its section with it.
    known -= {_loose(name.rpartition("/merged/")[0]) for name in scopes}
    scopes |= {name: section for name, section in sections.items() if _loose(name) not in known}
    rows: list[dict[str, Any]] = []
    for scope, section in scopes.items():
        for name, value in section.items():
            parts = value.items() if isinstance(value, dict) else [("", value)]
            rows += [
                {"orchard": scope, "name": f"{name}.{part}" if part else name, "value": inner}
                for part, inner in parts
                if inner is not None
            ]
    shared = {"origin": "upgrade", "author": "", "changed_at": time.time()}
    for number, row in enumerate(rows, 1):
        connection.execute(tables["setting_changes"].insert(), {"id": number, **row, **shared})
    outdated = facts.c.key.in_(["policy", "policy file", "overview"])
    connection.execute(facts.delete().where(outdated | facts.c.key.startswith("problem:")))


def _link_merged_orchards(connection: sa.Connection, tables: Any) -> None:
    """A merged orchard was renamed to `NAME/merged/ID`, and its names went to the other."""
    orchards, aliases = tables["orchards"], tables["orchard_names"]
    rows = connection.execute(sa.select(orchards)).all()
    for row in rows:
        if row.removed and (name := row.name.removesuffix(f"/merged/{row.id}")) != row.name:
            into = connection.scalar(sa.select(aliases.c.orchard_id).filter_by(name=name))
            if any(other.name == name for other in rows):
                name = f"{name} (before merge {row.id})"
            else:
                connection.execute(aliases.update().filter_by(name=name).values(orchard_id=row.id))
            merged = orchards.update().filter_by(id=row.id)
            connection.execute(merged.values(name=name, merged_into=into))


def _keep_arrivals_in_utc(connection: sa.Connection, tables: Any) -> None:
    """They were on the orchard's clock, where a change of zone could not reach them."""
    photos, files = tables["photos"], tables["files"]
    written = sa.select(sa.func.min(files.c.mtime_ns)).where(files.c.photo_id == photos.c.id)
    query = sa.select(photos.c.id, photos.c.taken, written.scalar_subquery().label("mtime_ns"))
    update = photos.update().where(photos.c.id == sa.bindparam("key")).values(taken_in_utc=True)
    for orchard in connection.execute(sa.select(tables["orchards"])).all():
        zone, rows = ZoneInfo(orchard.timezone), []
        theirs = photos.c.orchard_id == orchard.id, photos.c.date_source == "arrival"
        for photo in connection.execute(query.where(*theirs)):
            arrived, mtime = photo.taken.replace(tzinfo=zone), (photo.mtime_ns or 0) / 1e9
            is_possible = 1.01e9 < mtime <= arrived.timestamp()  # after 2001
            file_day = datetime.fromtimestamp(mtime, zone).date() if is_possible else None
            in_utc = arrived.astimezone(UTC).replace(tzinfo=None)
            rows.append({"key": photo.id, "taken": in_utc, "file_day": file_day})
        if rows:
            connection.execute(update, rows)

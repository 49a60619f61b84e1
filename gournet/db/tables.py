"""The tables. A change here needs a migration in migrations/versions, and a test checks that.

Times are seconds since 1970, except a photo's own, which is on its orchard's clock.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

WAITING, CLASSIFIED, DUPLICATE, FAILED, SKIPPED = STATES = (
    "waiting",
    "classified",
    "duplicate",
    "failed",
    "skipped",
)
_ID = BigInteger().with_variant(Integer, "sqlite")  # only INTEGER is SQLite's own row id


def _id() -> Column[int]:
    return Column("id", _ID, primary_key=True, autoincrement=False)


def _needed(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _link(table: str, *, nullable: bool = False, primary_key: bool = False) -> Column[int]:
    target = ForeignKey(f"{table}.id")
    return Column(f"{table[:-1]}_id", _ID, target, nullable=nullable, primary_key=primary_key)


def _index_where(name: str, column: str, condition: str, *, unique: bool = False) -> Index:
    where = text(condition)
    return Index(name, column, unique=unique, sqlite_where=where, postgresql_where=where)


# Single values: the policy, the active model, problems to show, who is writing reports.
facts = Table(
    "facts",
    metadata,
    Column("key", Text, primary_key=True),
    _needed("value", JSON),
    _needed("updated_at", Double),
)

sources = Table(
    "sources",
    metadata,
    _id(),
    Column("path", LargeBinary, nullable=False, unique=True),
    _needed("online", Boolean),
    Column("problem", Text),
    _needed("not_read", JSON),  # the folders that users have set aside
    _needed("scanned_at", Double),
)

orchards = Table(
    "orchards",
    metadata,
    _id(),
    Column("name", Text, nullable=False, unique=True),
    Column("slug", Text, nullable=False, unique=True),  # its folder under reports/
    _link("sources"),
    _needed("created_at", Double),
    _needed("removed", Boolean),
    _needed("revision", BigInteger),  # goes up with anything that changes its report
    _needed("reported_revision", BigInteger),
    _needed("reported_at", Double),
    Column("scheduled_day", Date),  # the last day whose scheduled report was written
    Column("summary", JSON),  # what the overview shows
)

# After a rename or a merge, several folder names lead to one orchard.
orchard_names = Table(
    "orchard_names", metadata, Column("name", Text, primary_key=True), _link("orchards")
)

models = Table(
    "models",
    metadata,
    Column("version", Text, primary_key=True),
    _needed("classes", JSON),
    _needed("backbone_id", Text),
    _needed("added_at", Double),
)

photos = Table(
    "photos",
    metadata,
    _id(),
    Column("fingerprint", Text, nullable=False, unique=True),
    # From the file that it is counted under.
    _link("orchards"),
    _needed("path", Text),
    _needed("sha256", Text),
    _needed("block", Text),
    _needed("tree", Text),
    _needed("survey_folder", Text),
    _needed("spot_check", Boolean),
    _needed("placed_at", Double),  # when it came to count in this orchard
    _needed("taken", DateTime),
    _needed("day", Date),
    _needed("date_source", Text),
    _needed("bad_clock", Boolean),
    Column("latitude", Double),
    Column("longitude", Double),
    # Copied from its current prediction and label, so that reports read one table.
    _needed("model", Text),
    _needed("verdict", Text),
    _needed("leaning", Text),
    _needed("confidence", Double),
    Column("reason", Text),
    _needed("wants_second_opinion", Boolean),
    Column("label", Text),
    Index("photos_by_day", "orchard_id", "day"),
    Index("photos_by_verdict", "verdict"),
    _index_where("photos_to_redo", "id", "wants_second_opinion"),
    _index_where("photos_labelled", "label", "label IS NOT NULL"),
)

predictions = Table(
    "predictions",
    metadata,
    _link("photos", primary_key=True),
    Column("model", Text, ForeignKey("models.version"), primary_key=True),
    _needed("verdict", Text),
    _needed("top_class", Text),
    _needed("leaning", Text),  # the likeliest disease
    _needed("confidence", Double),
    _needed("decided_by", Text),
    _needed("gournet_class", Text),
    _needed("probabilities", JSON),  # in the order of the model's classes
    Column("gournet_probabilities", JSON(none_as_null=True)),  # if the second opinion decided
    Column("reason", Text),
    _needed("wants_second_opinion", Boolean),
    Column("features", LargeBinary),
)

files = Table(
    "files",
    metadata,
    _id(),
    _link("sources"),
    _needed("folder", LargeBinary),  # bytes, since a name need not be text
    _needed("name", LargeBinary),
    _link("orchards"),
    _needed("size", BigInteger),
    _needed("mtime_ns", BigInteger),
    _needed("ctime_ns", BigInteger),
    _needed("seen_at", Double),
    _needed("present", Boolean),
    _needed("state", Text),
    Column("reason", Text),
    _link("photos", nullable=True),
    Column("sha256", Text),
    Column("counted_in", _ID),  # for a duplicate of another orchard's photo: that orchard
    Index("files_by_path", "source_id", "folder", "name", unique=True),
    Index("files_by_state", "state", "orchard_id"),
    Index("files_by_photo", "photo_id"),
    _index_where("files_counted_elsewhere", "counted_in", "counted_in IS NOT NULL"),
)

# Work to do: read a file, or classify a stored photo again. A row goes when its work is committed.
jobs = Table(
    "jobs",
    metadata,
    Column("id", _ID, primary_key=True, autoincrement=False),  # the file's id, or minus the photo's
    _needed("orchard_id", _ID),
    _needed("source_id", _ID),  # 0 for a stored photo
    _needed("turn", BigInteger),
    _needed("due", Double),  # the end of a lease, or of a pause after a read error
    Column("ticket", Text),  # who holds the lease
    _needed("attempts", Integer),  # started and never heard of again
    _needed("read_errors", Integer),
    Index("jobs_in_turn", "turn", "id"),
    Index("jobs_by_orchard", "orchard_id"),
)

# Every label ever given. The newest one that was not undone is the photo's.
labels = Table(
    "labels",
    metadata,
    _id(),
    _link("photos"),
    _needed("label", Text),
    _needed("author", Text),
    _needed("given_at", Double),
    _needed("action", BigInteger),  # labels given together are undone together
    Column("audit_id", _ID),
    _needed("undone", Boolean),
    Index("labels_by_photo", "photo_id"),
    Index("labels_by_action", "action"),
)

audits = Table(
    "audits",
    metadata,
    _id(),
    _link("orchards"),
    _needed("survey", Text),
    _needed("seed", BigInteger),
    _needed("strata", JSON),  # photos per verdict when it was drawn
    _needed("trees", JSON),  # photos per tree, if trees were known
    _needed("created_at", Double),
)

audit_photos = Table(
    "audit_photos",
    metadata,
    _link("audits", primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    _link("photos"),
    _needed("verdict", Text),
    Column("answer", Text),
)

reports = Table(
    "reports",
    metadata,
    _link("orchards", primary_key=True),
    Column("day", Date, primary_key=True),
    _needed("written_at", Double),
    _needed("statuses", JSON),
    _needed("rises", JSON),  # survey and condition, so that each is flagged once
)

emails = Table(
    "emails",
    metadata,
    _link("orchards", primary_key=True),
    Column("day", Date, primary_key=True),
    _needed("state", Text),
    _needed("recipients", JSON),  # those who have yet to get it
    _needed("statuses", JSON),
    _needed("attempts", Integer),
    _needed("due", Double),
    Column("error", Text),
)

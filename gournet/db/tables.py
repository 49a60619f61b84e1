"""The tables. A change here needs a migration in migrations/versions, and a test checks that.

Times are seconds since 1970, except a photo's own.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Date,
    DateTime,
    Double,
    ForeignKey,
    FromClause,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    func,
    literal_column,
    text,
)

metadata = MetaData()

_ID = BigInteger().with_variant(Integer, "sqlite")  # only INTEGER is SQLite's own row id


def _id() -> Column[int]:
    return Column("id", _ID, primary_key=True, autoincrement=False)


def _needed(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _link(
    name: str, table: str, *, nullable: bool = False, primary_key: bool = False
) -> Column[int]:
    return Column(name, _ID, ForeignKey(f"{table}.id"), nullable=nullable, primary_key=primary_key)


def _index_where(name: str, condition: str, *columns: str, unique: bool = False) -> Index:
    where = text(condition)
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


# Single values: the active model, problems to show, who is alive, who is writing reports.
facts = Table(
    "facts",
    metadata,
    Column("key", Text, primary_key=True),
    _needed("value", JSON),
    _needed("updated_at", Double),
)

# Every change to a report setting. The newest for each is in force.
setting_changes = Table(
    "setting_changes",
    metadata,
    _id(),
    _needed("orchard", Text),  # by name, since its folder may be yet to come. Empty for all
    _needed("name", Text),
    Column("value", JSON(none_as_null=True)),  # NULL unsets it
    _needed("origin", Text),
    _needed("author", Text),
    _needed("changed_at", Double),
    Column("starts", Date),  # for a level, unless it starts when it is changed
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
    _needed("name", Text),  # of the orchard that its loose photos belong to
    _needed("depth", Integer),  # how many folder levels name an orchard
    _needed("forgotten", Boolean),
    _needed("unreadable", JSON),  # the folders that could not be listed
    _needed("stamps", JSON),  # by orchard folder: what it is known by once it is renamed
)

orchards = Table(
    "orchards",
    metadata,
    _id(),
    Column("name", Text, nullable=False, unique=True),
    Column("slug", Text, nullable=False, unique=True),
    _link("source_id", "sources"),
    _needed("created_at", Double),
    _needed("removed", Boolean),  # a merged one too, which stays as the owner of its old reports
    _needed("revision", BigInteger),  # goes up with anything that changes its report
    _needed("reported_revision", BigInteger),
    _needed("reported_at", Double),
    Column("scheduled_day", Date),  # the last day whose scheduled report was written
    Column("summary", JSON),  # what the overview shows
    _needed("slug_of", Text),
    _needed("timezone", Text),
    Column("merged_into", _ID),
)

orchard_names = Table(
    "orchard_names",
    metadata,
    Column("name", Text, primary_key=True),
    _link("orchard_id", "orchards"),
)

# As the latest report had them.
visits = Table(
    "visits",
    metadata,
    _link("orchard_id", "orchards", primary_key=True),
    Column("first_day", Date, primary_key=True),
    _needed("last_day", Date),
    _needed("name", Text),
)

models = Table(
    "models",
    metadata,
    Column("version", Text, primary_key=True),
    _needed("classes", JSON),
    _needed("backbone_id", Text),
    _needed("added_at", Double),
)

# Every change of the model in use, and every attempt to adapt it.
model_changes = Table(
    "model_changes",
    metadata,
    _id(),
    _needed("kind", Text),
    _needed("version", Text),  # in use afterwards
    _needed("author", Text),
    _needed("changed_at", Double),
    Column("trial", JSON(none_as_null=True)),
    Column("effects", JSON(none_as_null=True)),
)

photos = Table(
    "photos",
    metadata,
    _id(),
    Column("fingerprint", Text, nullable=False, unique=True),
    # From the file that it is counted under.
    _link("orchard_id", "orchards"),
    _needed("path", Text),
    _needed("sha256", Text),
    _needed("block", Text),
    _needed("tree", Text),
    _needed("survey_folder", Text),
    _needed("spot_check", Boolean),
    _needed("placed_at", Double),  # when it came to count in this orchard
    # The best evidence among its files.
    _needed("taken", DateTime),
    _needed("taken_in_utc", Boolean),
    _needed("date_source", Text),
    _needed("bad_clock", Boolean),
    Column("file_day", Date),  # for those that schema 0001 dated by arrival: their file's time
    Column("latitude", Double),
    Column("longitude", Double),
    _needed("position_doubtful", Boolean),  # under schema 0001, south and west lost their signs
    # What people have decided.
    Column("set_day", Date),
    _needed("excluded", Boolean),
    _needed("day", Date),  # `set_day`, or else `taken` in its orchard's zone
    # Copies that differ in their pixels.
    Column("sketch", LargeBinary),  # to find them by
    _needed("compared", Boolean),  # with the other photos of its orchard
    Column("copy_of", _ID),  # the photo that it counts as
    Column("before_merge", JSON(none_as_null=True)),  # what that photo had, for an undo
    _needed("kept_apart", Boolean),  # by a person
    Column("picture", Text),  # the fingerprint of a sharper copy, whose preview stands for it
    # What it holds. Empty for those stored before schema 0004, until they are searched.
    Column("layout", Text),
    Column("side", Integer),  # the short one, of the file in which its leaves were found
    Index("photos_by_day", "orchard_id", "day"),
    Index("photos_by_day_alone", "day"),
    _index_where("photos_to_compare", "NOT compared", "orchard_id"),
    _index_where("photos_merged", "copy_of IS NOT NULL", "copy_of"),
)
TO_COMPARE = text("NOT compared")  # spelt as in its partial index
PICTURE = func.coalesce(photos.c.picture, photos.c.fingerprint).label("picture")

# Every time that a person dated, excluded or restored a photo.
photo_changes = Table(
    "photo_changes",
    metadata,
    _id(),
    _link("photo_id", "photos"),
    _needed("kind", Text),
    Column("day", Date),
    _needed("author", Text),
    _needed("changed_at", Double),
    Index("photo_changes_by_photo", "photo_id"),
)

leaves = Table(
    "leaves",
    metadata,
    _id(),
    _link("photo_id", "photos"),
    _needed("number", Integer),  # from 1. Every photo has a first, even if it proves to be no leaf
    _needed("box_left", Double),
    _needed("box_top", Double),
    _needed("box_right", Double),
    _needed("box_bottom", Double),
    Column("outline", JSON(none_as_null=True)),
    Column("crop", Text),  # the name of its picture, unless that is the whole photo
    # By the leaves that its photo proved to hold. It keeps its labels, for a person to place.
    Column("replaced", Boolean, nullable=False, server_default=false()),
    # Copied from its current prediction and label, so that figures need neither table.
    _needed("model", Text),
    _needed("verdict", Text),
    _needed("leaning", Text),
    _needed("confidence", Double),
    Column("reason", Text),
    _needed("wants_second_opinion", Boolean),
    Column("damage_chance", Double),
    Column("leaning_chance", Double),
    Column("label", Text),
    Index("leaves_by_photo", "photo_id", "number"),
    Index("leaves_by_verdict", "verdict"),
    _index_where("leaves_to_redo", "wants_second_opinion", "id"),
    _index_where("leaves_replaced", "replaced", "photo_id"),
    _index_where("leaves_labelled", "label IS NOT NULL", "label"),
)
BOX = leaves.c["box_left", "box_top", "box_right", "box_bottom"]
LEAF_PICTURE = func.coalesce(leaves.c.crop, photos.c.picture, photos.c.fingerprint).label("picture")

predictions = Table(
    "predictions",
    metadata,
    _link("leaf_id", "leaves", primary_key=True),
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
    Column("marks", JSON(none_as_null=True)),  # where the damage seems to lie
    # Only for an unsure leaf whose picture was good enough.
    Column("damage_chance", Double),
    Column("leaning_chance", Double),
)

# A row follows its file through moves. One that held a photo outlives its file.
files = Table(
    "files",
    metadata,
    _id(),
    _link("source_id", "sources"),
    _needed("folder", LargeBinary),  # bytes, since a name need not be text
    _needed("name", LargeBinary),
    _link("orchard_id", "orchards"),
    _needed("size", BigInteger),
    _needed("mtime_ns", BigInteger),
    _needed("ctime_ns", BigInteger),
    _needed("seen_at", Double),
    _needed("presence", Text),
    _needed("state", Text),
    Column("reason", Text),
    Column("detail", Text),
    _link("photo_id", "photos", nullable=True),
    Column("picture_id", _ID),  # if it holds a merged copy of that photo: the copy
    Column("sha256", Text),
    Column("counted_in", _ID),  # for a duplicate of another orchard's photo: that orchard
    # What it says of its date. Empty for files that were read before schema 0002.
    Column("taken", DateTime),
    Column("taken_in_utc", Boolean),
    Column("date_source", Text),
    Column("bad_clock", Boolean),
    _index_where("files_by_path", "presence = 'there'", "source_id", "folder", "name", unique=True),
    _index_where("files_tidied", "presence = 'tidied'", "size"),
    Index("files_by_state", "state", "orchard_id"),
    Index("files_by_photo", "photo_id"),
    _index_where("files_counted_elsewhere", "counted_in IS NOT NULL", "counted_in"),
)


def is_there(rows: FromClause) -> ColumnElement[bool]:
    """Spelt out as in the partial index. With a bound value, SQLite would ignore that."""
    return rows.c.presence == literal_column("'there'")


IS_THERE = is_there(files)
IS_TIDIED = files.c.presence == literal_column("'tidied'")

# Work to do. A row goes when its work is committed.
jobs = Table(
    "jobs",
    metadata,
    _id(),
    _needed("kind", Text),
    _needed("subject_id", _ID),  # a file, a photo, a leaf or an orchard
    _needed("orchard_id", _ID),
    Column("source_id", _ID),  # for a file
    _needed("queued_at", Double),
    _needed("turn", BigInteger),
    _needed("due", Double),  # the end of a lease, or of a pause after a read error
    Column("ticket", Text),  # who holds the lease
    _needed("attempts", Integer),  # started and never heard of again
    _needed("read_errors", Integer),
    Index("jobs_by_subject", "subject_id", "kind", unique=True),
    Index("jobs_in_turn", "turn", "id"),
    Index("jobs_by_orchard", "orchard_id"),
)

# Every label ever given. The newest one that was not undone is the leaf's.
labels = Table(
    "labels",
    metadata,
    _id(),
    _link("leaf_id", "leaves"),
    _needed("label", Text),
    _needed("author", Text),
    _needed("given_at", Double),
    _needed("action", BigInteger),  # labels given together are undone together
    Column("audit_id", _ID),
    Column("carried_from", _ID),  # the merged copy's leaf that it was given to
    _needed("undone", Boolean),
    Index("labels_by_leaf", "leaf_id"),
    Index("labels_by_action", "action"),
)

# An audit belongs to its leaves, and to no orchard or survey: it goes where they go.
audits = Table(
    "audits",
    metadata,
    _id(),
    _needed("seed", BigInteger),
    _needed("created_at", Double),
    _needed("leaves", Integer),
    _needed("counts", Boolean),  # it has enough answers
)

audit_leaves = Table(
    "audit_leaves",
    metadata,
    _link("audit_id", "audits", primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    _link("leaf_id", "leaves"),
    _needed("verdict", Text),  # when it was drawn
    _needed("answered", Boolean),
    _needed("speaks", Boolean),  # this is the newest of the leaf's audits that counts
    Index("audit_leaves_by_leaf", "leaf_id"),
)

reports = Table(
    "reports",
    metadata,
    _link("orchard_id", "orchards", primary_key=True),
    Column("day", Date, primary_key=True),
    _needed("written_at", Double),
    _needed("statuses", JSON),
    _needed("rises", JSON),  # survey and condition, so that each is e-mailed once
    Column("message", Text),  # the grower's. Empty for those written before schema 0006
)

events = Table(
    "events",
    metadata,
    _id(),
    _link("orchard_id", "orchards"),
    _needed("day", Date),
    _needed("kind", Text),
    Column("stage", Text),
    _needed("note", Text),
    _needed("author", Text),
    Column("survey", Text),  # that a note was written about
    _needed("logged_at", Double),
    Column("removed_at", Double),
    Index("events_by_orchard", "orchard_id"),
)

emails = Table(
    "emails",
    metadata,
    _link("orchard_id", "orchards", primary_key=True),
    Column("day", Date, primary_key=True),
    _needed("state", Text),
    _needed("recipients", JSON),  # those who have yet to get it
    _needed("statuses", JSON),
    _needed("attempts", Integer),
    _needed("due", Double),
    Column("error", Text),
)

# Ways in that need no password, each to one orchard.
links = Table(
    "links",
    metadata,
    _id(),
    Column("secret_hash", Text, nullable=False, unique=True),
    _link("orchard_id", "orchards"),
    _needed("role", Text),
    _needed("note", Text),  # whom it was given to
    _needed("author", Text),
    _needed("created_at", Double),
    Column("revoked_at", Double),
)

# What came through a page. The watcher finds the file itself, as it would any other.
uploads = Table(
    "uploads",
    metadata,
    _link("orchard_id", "orchards", primary_key=True),
    Column("key", Text, primary_key=True),
    _link("link_id", "links", nullable=True),
    _needed("folder", LargeBinary),
    _needed("name", LargeBinary),
    _needed("size", BigInteger),
    _needed("sha256", Text),
    _needed("received_at", Double),
    _needed("written_at", Double),  # on the phone
    Column("shot_at", Double),  # if it was taken on the page
    Column("latitude", Double),
    Column("longitude", Double),
    Column("tree", Integer),
    Column("replaces", Text),  # the key of the upload that it retakes
    _needed("cleared", Boolean),  # its file has been deleted, to make room
    Index("uploads_by_path", "folder", "name"),
    Index("uploads_by_hash", "sha256"),
    Index("uploads_by_time", "received_at"),
)
IS_UPLOADED = (uploads.c.folder == files.c.folder) & (uploads.c.name == files.c.name)

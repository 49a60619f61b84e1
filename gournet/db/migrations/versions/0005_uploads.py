"""Links for scouts and growers, and what is uploaded."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("id", _ID, primary_key=True, autoincrement=False),
        sa.Column("secret_hash", sa.Text, nullable=False, unique=True),
        sa.Column("orchard_id", _ID, sa.ForeignKey("orchards.id"), nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("revoked_at", sa.Double),
    )
    op.create_table(
        "uploads",
        sa.Column("orchard_id", _ID, sa.ForeignKey("orchards.id"), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("link_id", _ID, sa.ForeignKey("links.id")),
        sa.Column("folder", sa.LargeBinary, nullable=False),
        sa.Column("name", sa.LargeBinary, nullable=False),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("sha256", sa.Text, nullable=False),
        sa.Column("received_at", sa.Double, nullable=False),
        sa.Column("written_at", sa.Double, nullable=False),
        sa.Column("shot_at", sa.Double),
        sa.Column("latitude", sa.Double),
        sa.Column("longitude", sa.Double),
        sa.Column("tree", sa.Integer),
        sa.Column("replaces", sa.Text),
        sa.Column("cleared", sa.Boolean, nullable=False),
    )
    op.create_index("uploads_by_path", "uploads", ["folder", "name"])
    op.create_index("uploads_by_hash", "uploads", ["sha256"])
    op.create_index("uploads_by_time", "uploads", ["received_at"])
    op.create_index("photos_by_day_alone", "photos", ["day"])
    only = sa.text("replaced")
    op.create_index(
        "leaves_replaced", "leaves", ["photo_id"], sqlite_where=only, postgresql_where=only
    )

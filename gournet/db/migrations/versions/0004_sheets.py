"""Photos hold leaves that are found in them, and a leaf can give way to those."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("photos", sa.Column("layout", sa.Text))
    op.add_column("photos", sa.Column("side", sa.Integer))
    op.add_column("leaves", sa.Column("outline", sa.JSON(none_as_null=True)))
    op.add_column("leaves", sa.Column("crop", sa.Text))
    replaced = sa.Column("replaced", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("leaves", replaced)
    op.drop_index("leaves_by_photo", "leaves")
    op.create_index("leaves_by_photo", "leaves", ["photo_id", "number"])

"""A history of the model in use, and the places on a leaf that a verdict rests on."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("predictions", sa.Column("marks", sa.JSON(none_as_null=True)))
    changes = op.create_table(
        "model_changes",
        sa.Column("id", ID, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("trial", sa.JSON(none_as_null=True)),
        sa.Column("effects", sa.JSON(none_as_null=True)),
    )
    connection = op.get_bind()
    facts = sa.table("facts", sa.column("key"), sa.column("value", sa.JSON))
    used = connection.scalar(sa.select(facts.c.value).where(facts.c.key == "active models")) or []
    models = connection.execute(sa.text("SELECT version, added_at FROM models"))
    added = {model.version: model.added_at for model in models}
    for number, version in enumerate(used, 1):
        kind = "first" if number == 1 else "adapted" if version.startswith("adapted-") else "chosen"
        row = {"id": number, "kind": kind, "version": version, "changed_at": added.get(version, 0)}
        connection.execute(changes.insert().values(**row, author=""))
    op.execute("UPDATE orchards SET revision = revision + 1")  # statuses have a new rule

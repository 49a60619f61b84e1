"""The orchards' logs, levels' start dates, unsure leaves' chances, and growers' messages."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_CHANCES = ("damage_chance", "leaning_chance")
_PAGE = 10_000


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", _ID, primary_key=True, autoincrement=False),
        sa.Column("orchard_id", _ID, sa.ForeignKey("orchards.id"), nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("stage", sa.Text),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("survey", sa.Text),
        sa.Column("logged_at", sa.Double, nullable=False),
        sa.Column("removed_at", sa.Double),
    )
    op.create_index("events_by_orchard", "events", ["orchard_id"])
    op.add_column("setting_changes", sa.Column("starts", sa.Date))
    op.add_column("reports", sa.Column("message", sa.Text))
    for name in _CHANCES:
        op.add_column("predictions", sa.Column(name, sa.Double))
        op.add_column("leaves", sa.Column(name, sa.Double))
    _fill_chances(op.get_bind())
    op.execute("UPDATE orchards SET summary = NULL, revision = revision + 1")


def _fill_chances(connection: sa.Connection) -> None:
    versions = sa.text("SELECT version, classes FROM models").columns(classes=sa.JSON)
    unsure = sa.text(
        "SELECT leaf_id, leaning, probabilities FROM predictions "
        "WHERE leaf_id > :after AND model = :model AND verdict = 'unsure' "
        "AND reason IN ('borderline', 'unfamiliar', 'no_second_opinion') "
        f"ORDER BY leaf_id LIMIT {_PAGE}"
    ).columns(probabilities=sa.JSON)
    fill = "SET damage_chance = :damage, leaning_chance = :leaning WHERE model = :model AND"
    for model, classes in connection.execute(versions).all():
        after = 0
        while rows := connection.execute(unsure, {"after": after, "model": model}).all():
            values = []
            for leaf_id, leaning, probabilities in rows:
                chances = dict(zip(classes, probabilities, strict=True))
                own = {"damage": 1 - chances.get("healthy", 0), "leaning": chances.get(leaning, 0)}
                values.append({"leaf": leaf_id, "model": model, **own})
            connection.execute(sa.text(f"UPDATE predictions {fill} leaf_id = :leaf"), values)
            connection.execute(sa.text(f"UPDATE leaves {fill} id = :leaf"), values)
            after = rows[-1].leaf_id

"""Problems that a process met, kept for the others to show."""

import time

from sqlalchemy import Connection, select

from gournet.db import facts as values
from gournet.db.database import Database
from gournet.db.tables import facts
from gournet.domain.problems import Kind, Problem

_PREFIX = "problem:"
_STANDS_SECONDS = 180  # a process that has stopped cannot take its problem back


def report(database: Database, problem: Problem) -> None:
    with database.write() as connection:
        values.put(connection, _key(problem.kind, problem.subject), vars(problem))


def clear(connection: Connection, kind: Kind, subject: str = "") -> None:
    """Those whose subject begins like this."""
    theirs = facts.c.key.startswith(_key(kind, subject), autoescape=True)
    connection.execute(facts.delete().where(theirs))


def reported(connection: Connection, kind: Kind | None = None) -> list[Problem]:
    """The second opinion's stands until it is cleared, and the others while they recur."""
    query = select(facts).where(facts.c.key.startswith(_key(kind) if kind else _PREFIX))
    found = []
    for row in connection.execute(query.order_by(facts.c.key)):
        problem = Problem(Kind(row.value["kind"]), row.value["subject"], row.value["cause"])
        if (
            problem.kind is Kind.SECOND_OPINION
            or abs(time.time() - row.updated_at) < _STANDS_SECONDS
        ):
            found.append(problem)
    return found


def _key(kind: Kind, subject: str = "") -> str:
    return f"{_PREFIX}{kind}:{subject}"

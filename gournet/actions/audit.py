"""Draw an audit of a survey."""

import secrets

from gournet.db import audits, facts, photos
from gournet.db.database import Database
from gournet.db.orchards import Orchard
from gournet.domain.audits import audit_order
from gournet.reports.figures import read_figures
from gournet.runtime.errors import UsageError


def start_audit(
    database: Database, orchard: Orchard, survey_name: str, seed: int | None = None
) -> int:
    seed = secrets.randbelow(10**6) if seed is None else seed
    with database.write() as connection:
        surveys = read_figures(connection, orchard, facts.policy(connection)).surveys
        if not (survey := next((s for s in surveys if s.name == survey_name), None)):
            raise UsageError(f"{orchard.name} has no survey {survey_name!r}")
        order = audit_order(photos.verdicts(connection, survey.which), seed)
        trees = [tree.photos for tree in survey.trees.values()] if survey.trees_known else []
        return audits.create_audit(connection, orchard.id, survey.name, seed, order, trees)

"""Alembic migrations. `database.migrate` applies them."""

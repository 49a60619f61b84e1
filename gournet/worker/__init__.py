"""Classify one batch, and the two ways to keep doing so: a local pool, and Celery."""

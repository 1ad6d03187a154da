"""Alembic migrations. Each spells out its own columns, so that a later schema cannot break it."""

"""Alembic migrations, run by database.py each time that a database is opened."""

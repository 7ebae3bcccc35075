"""All SQL. It is plain enough for SQLite and PostgreSQL alike, with `?` for arguments."""

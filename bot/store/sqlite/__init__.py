"""The code that is specific to SQLite: connections, migrations and backups."""

"""The connections, migrations and backups: all that another database would replace."""

"""SQLite, one module of SQL for each subject."""

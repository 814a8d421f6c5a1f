"""The storage layer: SQL queries on the SQLite database, with one module for each topic."""

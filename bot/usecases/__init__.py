"""The use cases: what a player or an admin can do, with one module for each feature."""

"""What a player or an admin can do, one module a feature."""

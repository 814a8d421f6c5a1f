"""The rules of the three solitaires, and the catalog that lists them for all other code."""

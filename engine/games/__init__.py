"""The three solitaires, and the catalog through which everything else knows them."""

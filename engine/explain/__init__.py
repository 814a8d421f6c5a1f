"""What happened in a game, and why a move is good or bad."""

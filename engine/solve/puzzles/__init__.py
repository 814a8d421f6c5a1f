"""The compiled searches that find Spider puzzles and prove how few moves they take."""

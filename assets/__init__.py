"""The font and the art that the pictures are drawn from."""

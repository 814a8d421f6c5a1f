"""Pictures and text, drawn from what the player may see."""

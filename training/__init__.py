"""What makes the weights in assets/, and tunes the costs that steer the searches."""

"""What makes the weights and the list of places in assets/, and tunes the searches' costs."""

"""What makes the weights, catalogues and list of places in assets/, and tunes the searches."""

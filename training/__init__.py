"""Scripts that make the networks, catalogues and list of places in assets/, and tune solvers."""

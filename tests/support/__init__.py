"""What tests and benchmarks share: the simulated world, drawn tables and a loopback Discord."""

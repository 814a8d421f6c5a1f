"""The solvers, which see every card, and the hint searches, which see only the table."""

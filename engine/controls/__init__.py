"""From a press or a typed line to legal moves."""

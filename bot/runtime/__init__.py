"""What the process runs on: the operator's settings, metrics and worker threads."""

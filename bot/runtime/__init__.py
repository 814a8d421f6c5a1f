"""The process's infrastructure: settings, rate limits, background jobs, metrics and threads."""

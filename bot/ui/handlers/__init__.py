"""From a command or a control to a use case and its screen, one module a feature."""

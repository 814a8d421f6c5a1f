"""The Discord side: the client, the slash commands, and a handler for every control."""

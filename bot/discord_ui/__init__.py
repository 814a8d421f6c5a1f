"""The Discord front end: the client, the slash commands, and sending answers and posts."""

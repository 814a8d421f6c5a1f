"""The Discord bot: use cases, storage, pictures and controls."""

"""The same commands at a prompt."""

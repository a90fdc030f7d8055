"""A campaign as a file: writing it, reading it with suspicion, and checking its dice."""

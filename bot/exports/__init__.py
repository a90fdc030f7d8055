"""A campaign as a file: writing it, reading it safely, and checking its dice."""

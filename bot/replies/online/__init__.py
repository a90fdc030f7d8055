"""The online assault, in words."""

"""A stand-in for Discord on the loopback, for running the real `umpire serve` process against."""

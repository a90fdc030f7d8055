"""Speed and memory of the real `umpire serve`, against a stand-in for Discord on the loopback."""

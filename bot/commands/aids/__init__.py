"""/aid: one file for each rule set."""

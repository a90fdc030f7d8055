"""The online assault: the fighting, by the mechanics of Fistful of T-34s."""

"""/table: players' own random tables."""

"""What needs no campaign: dice notation, players' own tables and the rules look-up."""

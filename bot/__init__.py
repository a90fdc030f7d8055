"""Everything that touches the world: commands, words, storage, Discord and the terminal."""

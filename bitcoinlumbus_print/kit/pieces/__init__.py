"""The game's pieces: what each one means, and how its faces are drawn."""

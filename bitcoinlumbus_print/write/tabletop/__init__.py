"""The game as a Tabletop Simulator save."""

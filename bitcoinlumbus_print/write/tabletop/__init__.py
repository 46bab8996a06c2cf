"""Write the game as a Tabletop Simulator save."""

"""The rules of the game as pure functions, and simulated games played by them."""

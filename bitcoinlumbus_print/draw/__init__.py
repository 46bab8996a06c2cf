"""Drawings, shapes, colors and the flow of text. Knows nothing of the game."""

"""Make game.yaml suit the cards as they are, for `fit`."""

"""Making game.yaml suit the cards as they are."""

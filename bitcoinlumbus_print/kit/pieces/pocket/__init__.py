"""The pocket game: the same game on a few plain sheets, with nothing to cut."""

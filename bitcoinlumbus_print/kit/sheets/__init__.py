"""Components in, pages out: where things lie on paper, in plain numbers."""

"""Serve the preview: a local page of every piece, refreshed on save."""

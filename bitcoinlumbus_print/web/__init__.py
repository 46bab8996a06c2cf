"""A local page of every component, refreshed on save."""

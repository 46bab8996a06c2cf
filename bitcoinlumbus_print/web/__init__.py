"""The preview and the workshop: their pages, and what answers them."""

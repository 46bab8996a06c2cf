"""The workshop: turn the choices on its page into an edition, pictures and downloads."""

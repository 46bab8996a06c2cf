"""Read finished files back, for `verify`."""

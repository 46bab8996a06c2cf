"""Turn a kit into files of each format, and save them."""

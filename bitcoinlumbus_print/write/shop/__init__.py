"""Plan the files and the order for a print shop."""

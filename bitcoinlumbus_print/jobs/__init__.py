"""One module for each command. Each `run` takes a request, and returns findings and files."""

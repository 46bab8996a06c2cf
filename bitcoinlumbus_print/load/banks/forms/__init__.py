"""One module for each form of bank. Each turns its file into the table of `banks.table`."""

"""Check an edition for all the faults that can be found without setting type."""

"""Read an edition's files into the model, and report their faults as findings."""

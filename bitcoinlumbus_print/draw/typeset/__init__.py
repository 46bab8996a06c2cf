"""Text in, measured lines out. Addresses in, QR codes out."""

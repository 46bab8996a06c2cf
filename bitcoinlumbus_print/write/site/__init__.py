"""The website behind the QR codes."""

"""Write the website behind the QR codes."""

"""Set text in measured lines, and encode addresses as QR codes."""

"""What changes on paper since an earlier edition."""

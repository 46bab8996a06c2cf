"""Lay pieces out on sheets of paper."""

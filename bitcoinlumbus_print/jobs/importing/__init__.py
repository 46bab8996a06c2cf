"""Turn a bank's questions into cards, for `import`."""

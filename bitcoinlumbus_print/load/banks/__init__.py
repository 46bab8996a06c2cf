"""Read the question banks that `import` takes."""

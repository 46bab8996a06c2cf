"""Run the workshop in a browser, where some compiled libraries need a stand-in."""

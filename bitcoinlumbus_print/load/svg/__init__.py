"""Read the part of SVG that flat colors on paper can show."""

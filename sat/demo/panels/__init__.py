"""What stands around the canvas. A panel is a function from a Sight to HTML nodes."""

"""Text to scene and back: the scene format, links and pasted coordinates."""

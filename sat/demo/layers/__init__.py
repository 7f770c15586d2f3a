"""What is drawn on the canvas. A layer is a function from a Sight to marks on the screen."""

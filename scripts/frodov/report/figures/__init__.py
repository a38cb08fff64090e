"""The PNG and SVG figures. Each `draw` returns None if the results give it nothing to show."""

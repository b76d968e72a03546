"""A whole game behind one small class, with its view, its saves and its situations."""

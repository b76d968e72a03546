"""What the cardboard cannot show. It asks the rules, and restates none."""

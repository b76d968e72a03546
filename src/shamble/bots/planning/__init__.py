"""How the planner thinks. Every worth and cost is in Actions: one step of the way is worth 1."""

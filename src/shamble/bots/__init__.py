"""Players that are programs, and the simulator that measures quests with them."""

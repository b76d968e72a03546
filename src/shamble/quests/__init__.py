"""The quest format with its goals and special rules, and the built-in quests."""

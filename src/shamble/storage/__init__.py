"""Rooms, their games and their history in a database. A write that returned is on the disk."""

"""Seats, the lobby and who may do what. No I/O: a command goes in, and a room comes out."""

"""Seats, the lobby and who may do what. No I/O and no clock: a command goes in, a room comes out."""

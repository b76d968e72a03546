"""What travels between a client and the server. The client's types are generated from it."""

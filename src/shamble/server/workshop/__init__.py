"""The workshop's side of the server, as `shamble.protocol.workshop` describes it."""

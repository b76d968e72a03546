"""HTTP and the WebSocket. It drives the rooms and the store, and knows no rule."""

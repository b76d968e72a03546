"""The machine that rules run on: board, state, steps, hooks and chance. It holds no rule."""

"""Finding the engine and talking to it."""

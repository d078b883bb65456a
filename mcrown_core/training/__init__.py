"""Training the networks on tiles."""

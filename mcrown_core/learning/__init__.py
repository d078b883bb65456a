"""Teaching a species head, and training the networks."""

"""Teaching a species head on frozen features, and classifying with it."""

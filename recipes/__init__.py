"""Scripts that make the bundled models. Each takes the data folder as its argument."""

"""Single trees from a laser-scanned plot: detect, segment, prune."""

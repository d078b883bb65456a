"""From the networks' fields to crowns: detect, segment, outline, prune."""

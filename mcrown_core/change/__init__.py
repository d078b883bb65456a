"""Two flights of one forest: aligning them, following each tree, and saying what changed."""

"""MCrown's blocks, its depth priors and the model file."""

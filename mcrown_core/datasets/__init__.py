"""Tile sets: exporting them, and reading them or any folder of images and masks."""

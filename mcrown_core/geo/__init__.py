"""Orthophotos, grids, regions, and raster and vector files."""

"""The folder of a map: its crowns, its labels and its rasters."""

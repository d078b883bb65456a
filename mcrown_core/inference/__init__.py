"""Imagery meets the model here: windows, batches, blending and blocks."""

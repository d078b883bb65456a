"""Accuracy of pixels and crowns."""

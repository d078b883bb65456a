"""The map job: windows, blocks, and the staged run that they are written to."""

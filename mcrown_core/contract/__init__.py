"""What the plugin and the engine agree on. Standard library only, and Python 3.9."""

"""Setting up the engine's environment with uv. The plugin and build.py both use it."""

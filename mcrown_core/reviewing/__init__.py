"""The jobs behind the review panel. They read the project, and only QGIS writes to it."""

"""The QGIS side. It imports PyQGIS, GDAL and `mcrown_core.contract`, and never the engine."""

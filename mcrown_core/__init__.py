"""MonoCrown's engine. `run` is its Python API.

QGIS imports this package for `contract`, so nothing heavy is imported until a job runs.
"""

from .contract.reporting import CancelledError, RefusalError, Reporter
from .runner import run

__version__ = "0.3.0"
__all__ = ["CancelledError", "RefusalError", "Reporter", "run"]

"""The one door into the engine's jobs, for the command line, Python and the plugin alike."""

from __future__ import annotations

import errno
import gc
import os
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from .contract.jobs import BANDS, JOBS
from .contract.messages import Message
from .contract.reporting import RefusalError, Reporter, is_out_of_memory

UNWRITABLE = (
    errno.EACCES,
    errno.EPERM,
    errno.EROFS,
    errno.ENOSPC,
    errno.ENOTDIR,
    errno.EEXIST,
    errno.EISDIR,
    errno.ENAMETOOLONG,
)
# Of a folder, unless Windows has long paths switched on.
LONGEST_PATH = 247 if os.name == "nt" else float("inf")


def _imported(name: str) -> ModuleType:
    """Import a job's module. Libraries leave no garbage, and looking for it takes a tenth of the time."""
    if name in sys.modules or not gc.isenabled():
        return import_module(name)
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()  # with the next line, this moves the new objects to the oldest generation unseen
        gc.unfreeze()
        gc.enable()


def run(job: str, *, reporter: Reporter | None = None, **values: Any) -> dict[str, Any]:
    """Run a job of `contract.jobs` and give its summary. Raises RefusalError for bad input.

    For example: run("map", input="ortho.tif", output="maps/north")
    """
    if job not in JOBS:
        choices = ", ".join(name for name, known in JOBS.items() if not known.internal)
        raise RefusalError(Message.VALUE_CHOICE, name="job", value=job, choices=choices)
    values = JOBS[job].checked(values)
    if values.get("terrain") and not values["height"]:
        raise RefusalError(Message.TERRAIN_ALONE)
    if bands := values.pop("bands", None):
        name = "image" if "image" in values else "input"
        images = values[name]
        chosen = [
            f"{path.partition(BANDS)[0]}{BANDS}{bands}"
            for path in (images if isinstance(images, list) else [images])
        ]
        values[name] = chosen if isinstance(images, list) else chosen[0]
    module, function = JOBS[job].function.split(":")
    work = getattr(_imported(f"{__package__}.{module}"), function)

    import rasterio  # noqa: PLC0415

    from .geo.rasters import GDAL_OPTIONS  # noqa: PLC0415

    try:
        with rasterio.Env(**GDAL_OPTIONS):
            summary: dict[str, Any] = work(reporter or Reporter(), **values)
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        raise RefusalError(Message.OUT_OF_MEMORY, device="GPU") from error
    except OSError as error:
        path = max(str(error.filename), str(error.filename2), key=len)
        if isinstance(error, FileNotFoundError) and len(path) > LONGEST_PATH:
            raise RefusalError(Message.PATH_TOO_LONG, path=path) from error
        if error.errno not in UNWRITABLE or "output" not in values:
            raise
        raise RefusalError(
            Message.CANNOT_WRITE, path=values["output"], reason=error.strerror
        ) from error
    return summary

"""Join a folder of tiles into a virtual raster, which QGIS can show as one layer."""

import os
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import fromstring, tostring  # nosec B405 - only our own text

from ..contract.reporting import Reporter
from ..geo.mosaic import Mosaic


def write_mosaic(reporter: Reporter, *, input: str, output: str) -> dict[str, Any]:
    """Tiles under the folder that holds `output` get relative paths, so that it can move whole.

    No file is replaced, since a map may have been made on it.
    """
    tiles, folder = Path(input).resolve(), Path(output).resolve()
    vrt = fromstring(Mosaic(tiles).vrt())  # nosec B314
    for source in vrt.iter("SourceFilename"):
        if (tile := Path(source.text or "")).is_relative_to(folder.parent):
            source.text = Path(os.path.relpath(tile, folder)).as_posix()
            source.set("relativeToVRT", "1")
    content, name = tostring(vrt, encoding="unicode").encode(), tiles.name or "tiles"
    paths = (folder / (f"{name}.vrt" if n == 1 else f"{name}-{n}.vrt") for n in count(1))
    path = next(each for each in paths if not each.exists() or each.read_bytes() == content)
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return {"path": str(path)}

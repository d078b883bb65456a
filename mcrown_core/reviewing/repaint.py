"""Rebuild the species raster from all current crowns."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE
from ..contract.merge import SPECIES, OutputFolder, publish
from ..contract.messages import Message, Reporter
from ..contract.project import read_state
from ..contract.styles import write_styles
from ..crowns.project_file import crowns_in
from ..geo.class_rasters import ClassRaster
from ..geo.grid import Box
from ..mapping.compose import compose, paint_crowns
from ..mapping.folder import claimed


def repaint(reporter: Reporter, *, output: str, hand_over: bool) -> dict[str, Any]:
    """Does nothing if the raster is current, so call it before reading one for a result."""
    folder = OutputFolder(Path(output))
    state, species = read_state(folder.project), folder.path / SPECIES
    if state.painted_revision == state.revision or not species.exists():
        return {"output": output, "staged": False}
    with ClassRaster(species) as raster:
        grid = raster.grid

    def from_crowns(old: NDArray, box: Box) -> NDArray:
        reporter.progress(Message.WRITING, box.top / grid.box.bottom)
        bare = np.where(old == NO_DATA, old, np.uint8(NO_TREE))
        return paint_crowns(
            bare, grid, box, crowns_in(folder.project, grid.bounds(box)), state.legend
        )

    with claimed(folder):
        folder.clear_stage()
        compose(folder.ready / SPECIES, grid, species, None, from_crowns, legend=state.legend)
        write_styles(folder.ready, state.legend)
        folder.painted.write_text(str(state.revision))
        if not hand_over:
            publish(folder)
    return {"output": output, "staged": hand_over}

"""Rebuild the species raster from all current crowns."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, Legend
from ..contract.merge import SPECIES, OutputFolder, publish
from ..contract.messages import Message
from ..contract.project import read_state
from ..contract.reporting import Reporter
from ..contract.styles import write_styles
from ..geo.class_rasters import ClassRaster
from ..geo.grid import Box, Grid
from ..inference.windows import BLOCK
from ..project.compose import add_part, join_parts, paint_crowns
from ..project.folder import claimed
from ..project.project_file import crowns_in


def repainted(
    ids: NDArray[np.uint8], grid: Grid, box: Box, project: Path, legend: Legend
) -> NDArray[np.uint8]:
    """The mapped ground of `ids`, with nothing on it but the project's crowns."""
    bare = np.where(ids == NO_DATA, ids, np.uint8(NO_TREE))
    crowns = crowns_in(project, grid.bounds(box), columns=["species", "status"])
    return paint_crowns(bare, grid, box, crowns, legend)


def repaint(reporter: Reporter, *, output: str, hand_over: bool) -> dict[str, Any]:
    """Does nothing if the raster is current."""
    folder = OutputFolder(Path(output))
    state, species = read_state(folder.project), folder.path / SPECIES
    if state.painted_revision == state.revision or not species.exists():
        return {"output": output, "staged": False}
    folder.outputs.refuse_losses(SPECIES)
    with claimed(folder):
        folder.clear_stage()
        with ClassRaster(species) as raster:
            grid = raster.grid
            for box in grid.box.tiles(BLOCK):
                reporter.progress(Message.WRITING, box.top / grid.box.bottom)
                ids = repainted(raster.read(grid, box), grid, box, folder.project, state.legend)
                add_part(folder.ready / SPECIES, grid, box, ids)
        join_parts(folder.ready / SPECIES, grid, grid.box, state.legend)
        write_styles(folder.ready, state.legend)
        folder.painted.write_text(str(state.revision))
        if not hand_over:
            publish(folder)
    return {"output": output, "staged": hand_over}

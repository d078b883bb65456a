"""Rebuild the species raster from all current crowns."""

from pathlib import Path
from typing import Any

from ..contract.merge import OTHER_CANOPY, PROJECT, SPECIES, publish
from ..contract.messages import Message
from ..contract.reporting import Reporter
from ..contract.styles import write_styles
from ..geo.class_rasters import ClassRaster
from ..project.compose import add_part, join_parts
from ..project.folder import claimed
from ..project.project import Project
from ..project.sources import BLOCK


def repaint(reporter: Reporter, *, output: str, hand_over: bool) -> dict[str, Any]:
    """Does nothing if the raster is current."""
    project = Project(Path(output, PROJECT))
    if project.state.is_painted or not project.raster:
        return {"output": output, "staged": False}
    folder = project.folder
    names = [SPECIES] if (folder.path / OTHER_CANOPY).exists() else [SPECIES, OTHER_CANOPY]
    folder.outputs.refuse_losses(*names)
    with claimed(folder):
        folder.clear_stage()
        with ClassRaster(project.raster) as raster:
            grid, boxes = raster.grid, raster.tiles(BLOCK)
        for box in boxes:
            reporter.progress(Message.WRITING, box.top / grid.box.bottom)
            canopy = project.other_canopy(grid, box)
            for name, ids in zip(names, (project.painted(canopy, grid, box), canopy), strict=False):
                add_part(folder.ready / name, grid, box, ids)
        for name in names:
            join_parts(folder.ready / name, grid, grid.box, project.legend)
        write_styles(folder.ready, project.legend)
        folder.painted.write_text(str(project.state.revision))
        if not hand_over:
            publish(folder)
    return {"output": output, "staged": hand_over}

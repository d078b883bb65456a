"""What a map is asked to do, in a form that can travel to another machine."""

import hashlib
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import shapely

from .. import __version__
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..model.model import Model
from .reader import WindowReader
from .stream import Mapper
from .windows import plan_blocks


@dataclass(frozen=True)
class Request:
    image: str
    image_gsd: float | None
    region: shapely.Geometry | None  # in the image's CRS
    model: str
    crown_size: str
    heights: HeightFiles
    save_depth: bool
    device: str
    precision: str
    kept_settings: dict[str, Any] | None = None  # of the project that it maps into

    def mapper(self, orthophoto: Orthophoto, model: Model, stack: ExitStack) -> Mapper:
        measures = model.card.prior.kind == "measured"
        if measures and not self.heights.surface:
            raise RefusalError(Message.HEIGHT_NEEDED)
        model = model.for_crowns(self.crown_size, self.kept_settings)
        grid = orthophoto.model_grid(model.gsd_m)
        region = self.region or grid.outline(grid.box)
        plan = plan_blocks(grid, region, model.channels, orthophoto.imaged(region))
        heights = stack.enter_context(self.heights.on(grid, as_prior=measures))
        reader = WindowReader(orthophoto, grid, heights.read if heights else None)
        return Mapper(plan, model, reader, heights, self.save_depth)

    def key(self, mapper: Mapper) -> str:
        """Give a key that changes with anything that would change the blocks."""
        plan, model = mapper.plan, mapper.model
        facts = (
            (__version__, mapper.reader.orthophoto.version, plan.grid.transform, plan.side),
            (plan.region.wkb, model.hash, model.card, model.legend, model.zoom),
            (model.device.precision, self.save_depth),
            self.heights.version,
        )
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

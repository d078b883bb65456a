"""A stand-in for the network: the starter's prediction for one window, spread over 11 species."""

from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from numpy.typing import NDArray

from mcrown_core.contract.legend import LegendClass, extended
from mcrown_core.crowns.maps import SPECIES
from mcrown_core.geo.grid import Box
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.inference.windows import WINDOW
from mcrown_core.model.device import choose_device
from mcrown_core.model.model import Images, Model, Predictions, load_model

CLASSES = 11


class Constant(Model):
    def __init__(self, image: Path) -> None:
        starter = load_model("starter", choose_device())
        legend = extended((), (LegendClass.of_code(f"species {n}") for n in range(CLASSES)))
        file = replace(starter.base, card=replace(starter.card, legend=legend))
        super().__init__(file, starter.device, starter.network)
        with Orthophoto(str(image)) as orthophoto:
            window = orthophoto.read(orthophoto.grid, Box(0, 0, WINDOW, WINDOW))
        cells, descriptors = starter.predict((window.rgb[None], window.valid[None]))
        noise = torch.randn(1, CLASSES, 12, 12, generator=torch.Generator().manual_seed(0))
        species = torch.nn.functional.interpolate(3 * noise, cells.shape[-2:], mode="bilinear")
        channels = cells[:, : SPECIES.start].float(), species.softmax(1).to(cells.device)
        self._constant = torch.cat(channels, dim=1).contiguous(), descriptors

    def predict(
        self,
        images: Images,
        zoomed: Images | None = None,
        heights: NDArray[np.float32] | None = None,
    ) -> Predictions:
        return Predictions._make(one.expand(len(images[0]), -1, -1, -1) for one in self._constant)


def constant_network(image: Path) -> AbstractContextManager[object]:
    """Within this block, every window of every map is predicted as this image's first."""
    return patch("mcrown_core.jobs.map.start_model", return_value=Constant(image))

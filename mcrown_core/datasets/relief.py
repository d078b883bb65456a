"""A tile's depth prior and its measured heights."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from ..geo.orthophoto import Pixels
from ..model.architecture import PriorSpec
from ..model.device import Device
from ..model.guided import standardised
from ..model.model_file import fit_canopy_head
from ..model.priors import build_prior, normalised

LEVELS = 1024  # finer steps are noise, and would not compress


class DepthPrior:
    """Loads its network when it is first asked."""

    def __init__(self, spec: PriorSpec, choose_device: Callable[[], Device]) -> None:
        self._spec, self._choose_device = spec, choose_device

    @cached_property
    def _loaded(self) -> tuple[nn.Module, Device]:
        prior, device = build_prior(self._spec), self._choose_device()
        if self._spec.kind == "canopy":
            fit_canopy_head(prior)
        return prior.eval().to(device.torch_device), device

    @torch.inference_mode()
    def __call__(self, pixels: Pixels, heights: NDArray[np.float32] | None) -> NDArray[np.float32]:
        """Give the prior from 0 to 1, and NaN where there is no imagery."""
        prior, device = self._loaded
        rgb, valid = (torch.from_numpy(array[None]).to(device.torch_device) for array in pixels)
        given = None if heights is None else torch.from_numpy(heights[None, None]).to(rgb.device)
        with device.autocast():
            relief, _ = prior(standardised(rgb, valid, device.dtype), given)
        depth = normalised(relief, valid[:, None])[0, 0].cpu().numpy()
        return np.where(pixels.valid, np.round(depth * LEVELS) / LEVELS, np.float32("nan"))

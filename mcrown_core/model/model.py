"""A model ready to run on a device: a trained MCrown, perhaps with a taught species head."""

import gc
from copy import copy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from ..contract.jobs import BUNDLED_MODELS, CROWN_SCALES
from ..contract.legend import extended
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..crowns.maps import SPECIES, TREE
from .architecture import STRIDE
from .cpu_kernels import speed_up
from .device import Device, start_device
from .guided import GuidedMCrown, standardised
from .model_file import BUNDLED, ModelFile, NetworkCard, TaughtCard, base_of, read_model
from .species_head import SpeciesHead, descriptors

Images = tuple[NDArray[np.uint8], NDArray[np.bool_]]  # a batch's RGB and validity

ZOOM_STEP = 1 / 16  # windows and their spacing stay whole, in multiples of 32 and 4 pixels


def head_zoom(base_gsd_m: float, gsd_m: float) -> float:
    """How many of a head's pixels lie along one of its base's."""
    return max(1, round(base_gsd_m / gsd_m / ZOOM_STEP)) * ZOOM_STEP


class Model:
    def __init__(
        self, file: ModelFile, device: Device, network: GuidedMCrown | None = None
    ) -> None:
        """A `network` that is being trained is used as it is, in place of the file's tensors."""
        self.name, self.hash, self.device = file.path.stem, file.hash, device
        self.base, self.head, self.zoom = base_of(file), None, 1.0
        if isinstance(file.card, TaughtCard):
            self.zoom = head_zoom(file.card.gsd_m, file.card.head_gsd_m)
            self.head = SpeciesHead(*file.tensors["weight"].shape[::-1])
            self.head.load_state_dict({name: file.tensors[name] for name in ("weight", "bias")})
            self.head.to(device.torch_device)
        if not isinstance(self.base.card, NetworkCard):
            raise RefusalError(Message.MODEL_DAMAGED, path=file.path)
        self.card = self.base.card
        self.legend = file.card.legend if isinstance(file.card, TaughtCard) else self.card.legend
        self.whole_legend = extended(file.card.whole_legend, self.legend)
        self.gsd_m = self.card.gsd_m
        self.network = network or self._network_from(self.base)

    def for_crowns(self, size: str) -> "Model":
        """The same network on finer pixels finds smaller crowns. A head keeps its own resolution."""
        if (scale := CROWN_SCALES[size]) == 1:
            return self
        scaled = copy(self)
        scaled.gsd_m = round(self.gsd_m * scale, 6)
        scaled.card = replace(self.card, crowns=self.card.crowns.scaled(scale))
        scaled.zoom = head_zoom(scaled.gsd_m, self.gsd_m / self.zoom) if self.head else 1.0
        return scaled

    def _network_from(self, file: ModelFile) -> GuidedMCrown:
        network = GuidedMCrown(self.card.architecture, self.card.prior, 1 + len(self.card.legend))
        shapes = {name: tensor.shape for name, tensor in network.trained_tensors().items()}
        if shapes != {name: tensor.shape for name, tensor in file.tensors.items()}:
            raise RefusalError(Message.MODEL_DAMAGED, path=file.path)
        network.load_state_dict(file.tensors, strict=False)
        network.set_precision(self.device.dtype)
        network.eval().to(self.device.torch_device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if self.device.torch_device.type == "cpu":
            speed_up(network, self.device.dtype)
        return network

    @property
    def batch_size(self) -> int:
        return self.device.batch_size(cost=max(1.0, self.zoom**2))

    def _tensor(self, array: NDArray) -> Tensor:
        return torch.from_numpy(array).to(self.device.torch_device)

    @torch.inference_mode()
    def descriptors(self, images: Images) -> list[Tensor]:
        """What a species head reads, from the RGB trunk on its own."""
        rgb, valid = map(self._tensor, images)
        stages = self.network.mcrown.rgb(standardised(rgb, valid, self.device.dtype))
        return descriptors(stages, rgb)

    @torch.inference_mode()
    def base_fields(
        self, images: Images, heights: NDArray[np.float32] | None
    ) -> tuple[Tensor, list[Tensor]]:
        """MCrown's channels, in the order of `crowns.fields`, and its trunk's outputs."""
        rgb, valid = map(self._tensor, images)
        outputs, prior = self.network(
            rgb, valid, None if heights is None else self._tensor(heights)
        )
        channels = (
            1 - outputs.classes.softmax(1)[:, :1],
            outputs.edge.sigmoid(),
            outputs.centre.sigmoid(),
            outputs.extent.clamp(-3, 6),
            functional.avg_pool2d(prior, STRIDE),
            functional.avg_pool2d(rgb[:, None, ..., 1] / 255, STRIDE),  # green, where foliage shows
            outputs.classes[:, 1:].softmax(1),
        )
        return torch.cat(channels, dim=1), outputs.stages

    @torch.inference_mode()
    def predict(
        self,
        images: Images,
        zoomed: Images | None = None,
        heights: NDArray[np.float32] | None = None,
    ) -> Tensor:
        """Fields for a batch of windows, channels first and on the device.

        `zoomed` is the same ground at `zoom`, if that is not 1.
        """
        fields, stages = self.base_fields(images, heights)
        if self.head:
            if zoomed or not self.card.architecture.plain_trunk:
                layers = self.descriptors(zoomed or images)
            else:
                layers = descriptors(stages, self._tensor(images[0]))
            fields = torch.cat([fields, self.head.per_cell(layers, fields.shape[-2:])], dim=1)
        return fields

    @property
    def channels(self) -> int:
        """Of its fields."""
        return SPECIES.start + len(self.card.legend) + (self.head.out_features if self.head else 0)

    def _probabilities(self, evidence: Tensor) -> Tensor:
        """Probabilities of the legend's classes, given a tree, from species channels on axis 1."""
        if self.head is None:
            return evidence
        base_codes = [entry.code for entry in self.card.legend]
        kept = evidence[
            :, [base_codes.index(e.code) for e in self.legend[self.head.out_features :]]
        ]
        taught = evidence[:, len(base_codes) :].softmax(1)
        return torch.cat([taught * (1 - kept.sum(1, keepdim=True)), kept], dim=1)

    def species(self, evidence: NDArray[np.float32]) -> NDArray[np.float32]:
        """The same for crowns' mean evidence."""
        return self._probabilities(torch.from_numpy(evidence)).numpy()

    def verdicts(self, fields: Tensor) -> Tensor:
        """For a batch of fields, the three bytes a cell that `crowns.fields.Verdicts` describes."""
        best, index = self._probabilities(fields[:, SPECIES]).max(1)
        ids = torch.tensor([entry.id for entry in self.legend], device=fields.device)
        tree = fields[:, TREE]
        layers = [(255 * tree).round(), (255 * tree * best).round(), ids[index]]
        return torch.stack([layer.to(torch.uint8) for layer in layers], dim=1)


@lru_cache(maxsize=1)
def _loaded(path: Path, modified: int, device: Device) -> Model:
    return Model(read_model(path), device)


def model_path(name: str) -> Path:
    """Of a bundled model by name, or of a model file."""
    path = BUNDLED / f"{name}.safetensors" if name in BUNDLED_MODELS else Path(name).resolve()
    if not path.is_file():
        raise RefusalError(Message.MODEL_MISSING, name=name, bundled=", ".join(BUNDLED_MODELS))
    return path


def load_model(name: str, device: Device) -> Model:
    """The last one stays loaded for the next job."""
    path = model_path(name)
    return _loaded(path, path.stat().st_mtime_ns, device)


def start_model(name: str, device: str, precision: str, reporter: Reporter) -> Model:
    """Load a job's model, and say where it runs."""
    model_path(name)
    return load_model(name, start_device(device, precision, reporter))


def unload_model() -> None:
    """Give the GPU's memory back."""
    _loaded.cache_clear()
    gc.collect()
    if torch.cuda.is_initialized():
        torch.cuda.empty_cache()
    elif torch.backends.mps.is_available():
        torch.mps.empty_cache()

"""A model ready to run on a device: a trained MCrown, perhaps with a taught species head."""

import gc
from collections.abc import Mapping
from contextlib import nullcontext
from copy import copy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import softmax
from torch import Tensor
from torch.nn import functional

from ..contract.jobs import BUNDLED_MODELS
from ..contract.jobs.mapping import crown_scale
from ..contract.legend import extended
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..crowns.maps import SPECIES
from ..crowns.settings import CrownSettings
from ..install.machine import nvidia_cards
from .architecture import (
    COLOUR_FEATURES,
    DESCRIPTOR_STAGES,
    DESCRIPTOR_STRIDE,
    FINEST_GSD_M,
    STRIDE,
)
from .cpu_kernels import speed_up
from .descriptors import VERSION_2_COLOUR_FEATURES, descriptor_map, version_2_logits
from .device import Device, choose_device
from .guided import GuidedMCrown, standardised
from .model_file import (
    BUNDLED,
    CONDITION_PREFIX,
    ModelFile,
    NetworkCard,
    TaughtCard,
    base_of,
    read_model,
)
from .self_check import real_window, trusted

Images = tuple[NDArray[np.uint8], NDArray[np.bool_]]  # a batch's RGB and validity

ZOOM_STEP = 1 / 16  # windows and their spacing stay whole, in multiples of 32 and 4 pixels


class Predictions(NamedTuple):
    """Both are on the device, and end in (channels, rows, columns)."""

    cells: Tensor  # the channels of `crowns.maps`
    descriptors: Tensor  # on the lattice of DESCRIPTOR_STRIDE


class SpeciesHead(NamedTuple):
    """A linear classifier of crown descriptors. The rows follow the model's legend."""

    weight: NDArray[np.float32]
    bias: NDArray[np.float32]

    @classmethod
    def of(cls, file: ModelFile, prefix: str = "") -> "SpeciesHead":
        return cls(*(file.tensors[prefix + name].float().numpy() for name in cls._fields))


def head_zoom(base_gsd_m: float, gsd_m: float) -> float:
    """Give how many of a head's pixels lie along one of its base's."""
    return max(1, round(base_gsd_m / gsd_m / ZOOM_STEP)) * ZOOM_STEP


class Model:
    def __init__(
        self, file: ModelFile, device: Device, network: GuidedMCrown | None = None
    ) -> None:
        """A `network` that is being trained is used as it is, in place of the file's tensors."""
        self.name, self.hash, self.device = file.path.stem, file.hash, device
        self.file, self.base = file, base_of(file)
        if not isinstance(self.base.card, NetworkCard):
            raise RefusalError(Message.MODEL_DAMAGED, path=file.path)
        self.card = self.base.card
        self.origin = self.card.tuned_from or self.base.hash  # outlasts Learn outlines
        self.gsd_m = round(self.card.gsd_m * self.card.crowns.scale, 6)
        self.legend, self.zoom = self.card.legend, 1.0
        self.head: SpeciesHead | None = None
        self.condition_codes: tuple[str, ...] = ()
        self._version_2_weight: Tensor | None = None
        widths = self.card.architecture.rgb.widths
        self.descriptor_width = sum(widths[:DESCRIPTOR_STAGES]) + COLOUR_FEATURES + 1  # and size
        if isinstance(file.card, TaughtCard):
            self.legend = file.card.legend
            self.zoom = head_zoom(self.gsd_m, file.card.head_gsd_m)
            self.head = SpeciesHead.of(file)
            if file.card.conditions:
                self.condition_codes = file.card.conditions
                self._condition_head = SpeciesHead.of(file, CONDITION_PREFIX)
            if self.head.weight.shape[1] == sum(widths) + VERSION_2_COLOUR_FEATURES:
                self._version_2_weight = device.upload(self.head.weight)
            elif self.head.weight.shape[1] != self.descriptor_width:
                raise RefusalError(Message.MODEL_DAMAGED, path=file.path)
        self.whole_legend = extended(file.card.whole_legend, self.legend)
        self.network = network or self._network_from(self.base)
        self._in_training, self._descriptors_only = network is not None, False

    def _network_from(self, file: ModelFile) -> GuidedMCrown:
        network = GuidedMCrown(self.card.architecture, self.card.prior, 1 + len(self.card.legend))
        shapes = {name: tensor.shape for name, tensor in network.trained_tensors().items()}
        if shapes != {name: tensor.shape for name, tensor in file.tensors.items()}:
            raise RefusalError(Message.MODEL_DAMAGED, path=file.path)
        network.load_state_dict(file.tensors, strict=False)
        network.set_precision(self.device.dtype)
        network.eval().to(self.device.torch_device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if self.device.is_cpu:
            speed_up(network, self.device.dtype)
        return network

    def with_crowns(self, settings: CrownSettings) -> "Model":
        """Give the same network with other crown settings. A species head keeps its own resolution."""
        changed = copy(self)
        changed.card = replace(self.card, crowns=settings)
        changed.gsd_m = round(self.card.gsd_m * settings.scale, 6)
        changed.zoom = head_zoom(changed.gsd_m, self.gsd_m / self.zoom) if self.head else 1.0
        return changed

    def for_crowns(
        self, size: str, kept: Mapping[str, Any] | None = None, yielding: bool = True
    ) -> "Model":
        """Give the model at a crown size. `kept` is what `project.learning.kept_settings` gave.

        A project's settings hold for the network that they were made with. When `yielding`, as for a
        new map, they give way to outlines that the model file has learnt.
        """
        settings = self.card.crowns
        if kept and kept["base_hash"] == self.origin and not (yielding and self.card.fitted_crowns):
            settings = replace(settings, **kept["settings"])
        return self.with_crowns(replace(settings, scale=crown_scale(size) or settings.scale))

    @property
    def makes_coarse_pass(self) -> bool:
        sees_all = self.card.prior.kind != "measured" and not self._descriptors_only
        return sees_all and bool(self.card.crowns.large_width_m)

    def without_head(self) -> "Model":
        """Give the base alone, which finds the same crowns without reading the imagery twice."""
        base = copy(self)
        base.hash, base.legend, base.zoom = self.base.hash, self.card.legend, 1.0
        base.head = base._version_2_weight = None
        base.condition_codes = ()
        return base

    def for_teaching(self, image_gsd_m: float, wanted_gsd_m: float | None = None) -> "Model":
        """Give a model that makes descriptors alone, in a quarter of the time.

        Species show in fine texture, so by default it reads the imagery at its own resolution.
        """
        describer = self.without_head()
        describer.zoom = head_zoom(self.gsd_m, wanted_gsd_m or max(image_gsd_m, FINEST_GSD_M))
        describer._descriptors_only = True
        return describer

    @property
    def identity(self) -> tuple[object, ...]:
        """Give all that decides its crown features. Descriptors of a frozen trunk outlive a model."""
        shape, source = self.card.architecture, self.card.architecture.rgb.source
        trunk = source if shape.adapter_widths and source else self.origin
        weights = ("descriptors", trunk) if self._descriptors_only else self.hash
        return weights, self.gsd_m, self.zoom

    @property
    def batch_size(self) -> int:
        return self.device.batch_size(cost=max(1.0, self.zoom**2))

    @property
    def channels(self) -> int:
        """Give the number of prediction maps: the fixed ones, the base's classes, and an old head's."""
        logits = 0 if self._version_2_weight is None else len(self._version_2_weight)
        return SPECIES.start + len(self.card.legend) + logits

    def _cells(self, rgb: Tensor, valid: Tensor, heights: Tensor | None) -> tuple[Tensor, list]:
        """Run MCrown. Give its channels in the order of `crowns.maps`, and its trunk's outputs."""
        outputs, prior = self.network(rgb, valid, heights)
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
    ) -> Predictions:
        """Predict a batch of windows. `zoomed` is the same ground at `zoom`, if that is not 1.

        Nothing here waits for the device.
        """
        rgb, valid = map(self.device.upload, images)
        size = [side // STRIDE for side in valid.shape[1:]]
        lattice = [side // DESCRIPTOR_STRIDE for side in valid.shape[1:]]
        cells, stages = torch.empty((len(rgb), 0, *size), device=rgb.device), list[Tensor]()
        with self.device.autocast() if self._in_training else nullcontext():
            if not self._descriptors_only:
                measured = None if heights is None else self.device.upload(heights)
                cells, stages = self._cells(rgb, valid, measured)
            if zoomed or not (stages and self.card.architecture.plain_trunk):
                rgb, valid = map(self.device.upload, zoomed) if zoomed else (rgb, valid)
                count = DESCRIPTOR_STAGES if self._version_2_weight is None else None
                image = standardised(rgb, valid, self.device.dtype)
                stages = self.network.mcrown.rgb(image, stages=count)
        if self._version_2_weight is not None:
            logits = version_2_logits(self._version_2_weight, stages, rgb, size)
            cells = torch.cat([cells, logits], dim=1)
        return Predictions(cells, descriptor_map(stages, rgb, valid, lattice))

    @torch.no_grad()
    def decoder_features(self, images: Images, heights: NDArray[np.float32] | None) -> list[Tensor]:
        """Give what the crown head reads, so that it can be fine-tuned alone."""
        measured = None if heights is None else self.device.upload(heights)
        outputs, _ = self.network(*map(self.device.upload, images), measured)
        return list(outputs.scales)

    def species(self, features: NDArray[np.floating]) -> NDArray[np.float32]:
        """Give the probabilities of the legend's classes for crowns, given that they are trees.

        A row of `features` holds a crown's mean species channels and then its descriptor. Classes
        that a head keeps from its base, such as `dead`, keep the base's probability.
        """
        codes = [entry.code for entry in self.card.legend]
        base, logits, descriptors = np.split(
            features.astype(np.float32), [len(codes), -self.descriptor_width], axis=1
        )
        if self.head is None or not len(self.head.bias):
            return base
        if self._version_2_weight is None:
            logits = descriptors @ self.head.weight.T
        kept = base[:, [codes.index(entry.code) for entry in self.legend[len(self.head.bias) :]]]
        taught = softmax(logits + self.head.bias, axis=1)
        return np.hstack([taught * (1 - kept.sum(1, keepdims=True)), kept])

    def conditions(self, features: NDArray[np.floating]) -> NDArray[np.float32]:
        """Give the probabilities of the `condition_codes`, which only some taught models have."""
        if not self.condition_codes:
            return np.empty((len(features), 0), np.float32)
        weight, bias = self._condition_head
        return np.asarray(softmax(features[:, -self.descriptor_width :] @ weight.T + bias, axis=1))


@lru_cache(maxsize=1)
def _loaded(path: Path, modified: int, device: Device) -> Model:
    return Model(read_model(path), device)


def model_path(name: str) -> Path:
    """Find the file of a model that is given by its bundled name or by its path."""
    path = BUNDLED / f"{name}.safetensors" if name in BUNDLED_MODELS else Path(name).resolve()
    if not path.is_file():
        raise RefusalError(Message.MODEL_MISSING, name=name, bundled=", ".join(BUNDLED_MODELS))
    return path


def load_model(name: str, device: Device) -> Model:
    """Load a model. The last one stays loaded for the next job."""
    path = model_path(name)
    return _loaded(path, path.stat().st_mtime_ns, device)


def starter_answers(device: Device) -> list[Tensor]:
    """Give the starter's maps of a real window, and what a head taught at 7 cm would read there."""
    model = Model(read_model(model_path("starter")), device)
    model.zoom = head_zoom(0.1, 0.07)  # its lattice does not divide the map's, which MPS minds
    windows = (real_window(side)[None] for side in (512, round(512 * model.zoom)))
    plain, zoomed = ((rgb, np.ones(rgb.shape[:3], bool)) for rgb in windows)
    return [layer.float().cpu() for layer in model.predict(plain, zoomed)]


def start_device(name: str, precision: str, reporter: Reporter) -> Device:
    """Choose a job's device, check it at its first use, and say which it is."""
    reporter.progress(Message.LOADING, 0)
    chosen = choose_device(name, precision)
    if name == "auto" and chosen.is_cpu and nvidia_cards():
        reporter.warn(Message.GPU_UNUSED)
    chosen = trusted(chosen, starter_answers, reporter)
    reporter.note(Message.DEVICE, device=chosen.name, precision=chosen.precision)
    return chosen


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

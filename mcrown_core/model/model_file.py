"""The model file: fp16 tensors in safetensors, with a card as JSON in its metadata."""

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from ..contract.legend import Legend
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..crowns.settings import CrownSettings
from ..files.staging import written_whole
from .architecture import Architecture, PriorSpec
from .guided import IMAGENET_MEAN, IMAGENET_STD

FORMAT_VERSION = 3
BASE_PREFIX = "base."  # of the tensors that a taught model holds for its base
CONDITION_PREFIX = "condition."  # of the tensors of its second head, if it has one
BUNDLED = Path(__file__).parents[1] / "weights"


@dataclass(frozen=True, kw_only=True)
class Card:
    description: str
    gsd_m: float
    credits: tuple[str, ...] = ()
    scores: dict[str, Any] = field(default_factory=dict)  # held out, each with its method
    # The legend of the project that taught it, in its order, with the species that had no labels.
    whole_legend: Legend = ()


@dataclass(frozen=True, kw_only=True)
class PriorCard(Card):
    """The fitted head of the canopy prior. Models that are trained with it hold their own copy."""

    prior: PriorSpec


@dataclass(frozen=True, kw_only=True)
class NetworkCard(Card):
    """A trained MCrown."""

    legend: Legend
    architecture: Architecture
    prior: PriorSpec
    crowns: CrownSettings = field(default_factory=CrownSettings)
    trained_tiles: tuple[str, ...] = ()  # hashes, so that a later run does not score on them
    # Learn outlines sets these: hashes of the labelled crowns, and that of the network before it.
    fitted_crowns: tuple[str, ...] = ()
    tuned_from: str | None = None
    normalisation: tuple[tuple[float, ...], ...] = (IMAGENET_MEAN, IMAGENET_STD)


@dataclass(frozen=True, kw_only=True)
class TaughtCard(Card):
    """A species head on another model's trunk."""

    legend: Legend  # the head's classes in order, then any kept from the base
    base_hash: str
    base: NetworkCard | None = None  # None in the bundled example and in files of version 2
    head_gsd_m: float
    conditions: tuple[str, ...] = ()  # the codes of the condition head's classes
    on_trained_tiles: bool = False  # `train` fitted it, to labels that its base has learnt from too


CARDS: dict[str, type[Card]] = {"prior": PriorCard, "network": NetworkCard, "taught": TaughtCard}


@dataclass(frozen=True)
class ModelFile:
    path: Path
    card: Card
    tensors: dict[str, Tensor]
    hash: str  # of the tensors alone, so that a card can be corrected


def _hash_of(tensors: dict[str, Tensor]) -> str:
    digest = hashlib.sha256()
    for name in sorted(tensors):
        digest.update(name.encode() + tensors[name].numpy().tobytes())
    return digest.hexdigest()


def _stored(tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {
        name: (tensor.half() if tensor.is_floating_point() else tensor).detach().cpu().contiguous()
        for name, tensor in tensors.items()
    }


def write_model(path: Path, card: Card, tensors: dict[str, Tensor]) -> None:
    stored = _stored(tensors)
    metadata = {
        "format_version": str(FORMAT_VERSION),
        "kind": next(kind for kind, card_type in CARDS.items() if isinstance(card, card_type)),
        "hash": _hash_of(stored),
        "card": msgspec.json.encode(card).decode(),
    }
    with written_whole(path) as partial:
        partial.write_bytes(save(stored, metadata))


def fit_canopy_head(prior: nn.Module) -> None:
    """Give a new canopy prior the bundled head."""
    prior.get_submodule("head").load_state_dict(read_model(BUNDLED / "canopy.safetensors").tensors)


def read_model(path: Path) -> ModelFile:
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            if int(metadata["format_version"]) > FORMAT_VERSION:
                raise RefusalError(Message.NEWER_FORMAT, path=path)
            card = msgspec.json.decode(metadata["card"], type=CARDS[metadata["kind"]])
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
        if _hash_of(tensors) != metadata["hash"]:
            raise RefusalError(Message.MODEL_DAMAGED, path=path)
    except (
        SafetensorError,
        msgspec.DecodeError,
        OSError,
        KeyError,
        TypeError,
        ValueError,
    ) as error:
        raise RefusalError(Message.MODEL_DAMAGED, path=path) from error
    return ModelFile(path, card, tensors, metadata["hash"])


def base_of(file: ModelFile) -> ModelFile:
    """Give the network under a taught head, from the same file or else from the bundled ones."""
    card = file.card
    if not isinstance(card, TaughtCard):
        return file
    if card.base:
        own = (name for name in file.tensors if name.startswith(BASE_PREFIX))
        tensors = {name.removeprefix(BASE_PREFIX): file.tensors[name] for name in own}
        return replace(file, card=card.base, tensors=tensors, hash=card.base_hash)
    for bundled in map(read_model, sorted(BUNDLED.glob("*.safetensors"))):
        if bundled.hash == card.base_hash:
            return bundled
    raise RefusalError(Message.BASE_MISSING, path=file.path)


def with_crown_head(network: ModelFile, head: nn.Module) -> ModelFile:
    tensors = network.tensors | _stored(head.state_dict(prefix="mcrown.crowns."))
    return replace(network, tensors=tensors, hash=_hash_of(tensors))


def on_network(file: ModelFile, network: ModelFile) -> ModelFile:
    """Give the heads of `file`, if it has any, on another network that has the same trunk."""
    if not (isinstance(file.card, TaughtCard) and isinstance(network.card, NetworkCard)):
        return network
    tensors = file.tensors | {BASE_PREFIX + name: each for name, each in network.tensors.items()}
    card = replace(file.card, base=network.card, base_hash=network.hash)
    return ModelFile(file.path, card, tensors, _hash_of(tensors))

"""Public pretrained weights, fetched once by pinned revision and then read from the cache."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .architecture import Source

WEIGHTS = "model.safetensors"

Tensors = dict[str, Tensor]


def _download(source: Source, filename: str) -> Path:
    from huggingface_hub import errors, hf_hub_download, utils  # noqa: PLC0415 - slow to import

    utils.logging.set_verbosity_error()  # its retries would bury our one message
    failures = (OSError, ValueError, RuntimeError, errors.EntryNotFoundError, utils.httpx.HTTPError)
    try:
        return Path(hf_hub_download(source.name, filename, revision=source.revision))
    except failures as error:
        reason = type(error.__cause__ or error).__name__
        raise RefusalError(Message.BACKBONE_UNAVAILABLE, name=source.name, reason=reason) from error


def fetch(source: Source, filename: str) -> Path:
    """Give the local path of one of a source's files."""
    if source.revision is None:
        path = Path(source.name, filename)
        if not path.is_file():
            raise RefusalError(Message.BACKBONE_FOLDER, path=path)
        return path
    repository = "--".join(["models", *source.name.split("/")])  # the cache's documented layout
    cached = Path(HF_HUB_CACHE, repository, "snapshots", source.revision, filename)
    return cached if cached.is_file() else _download(source, filename)


def pinned(name: str) -> Source:
    """Name a folder, or a Hugging Face repository at today's revision."""
    if Path(name).is_dir():
        return Source(str(Path(name).resolve()))
    return Source(name, fetch(Source(name, "main"), "config.json").parent.name)


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    """Turn a failure to read one of a backbone's files into a message that names its folder."""
    try:
        yield
    except (OSError, KeyError, ValueError, SafetensorError) as error:
        raise RefusalError(Message.BACKBONE_DAMAGED, path=path.parent) from error


def load_pretrained(
    network: nn.Module, source: Source, renamed: Callable[[Tensors], Tensors] = dict
) -> None:
    """Fill a network that was built on the `meta` device, which spares its random initialisation."""
    path = fetch(source, WEIGHTS)
    with refusing_damage(path):
        tensors = renamed(load_file(path))
        network.load_state_dict({name: tensors[name] for name in network.state_dict()}, assign=True)

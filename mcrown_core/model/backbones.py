"""Public pretrained networks, fetched once by pinned revision and then read from the cache."""

from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError
from huggingface_hub.utils import httpx
from huggingface_hub.utils import logging as hub_logging
from safetensors import SafetensorError
from safetensors.torch import load_file
from timm.models.convnext import ConvNeXt
from torch import Tensor, nn
from transformers.utils import logging as transformers_logging

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .architecture import Branch, Source

WEIGHTS = "model.safetensors"


def fetch(source: Source, filename: str) -> Path:
    """The local path of one of a source's files."""
    if source.revision is None:
        path = Path(source.name, filename)
        if not path.is_file():
            raise RefusalError(Message.BACKBONE_FOLDER, path=path)
        return path
    if isinstance(
        cached := try_to_load_from_cache(source.name, filename, revision=source.revision), str
    ):
        return Path(cached)
    hub_logging.set_verbosity_error()  # its retries would bury our one message
    try:
        return Path(hf_hub_download(source.name, filename, revision=source.revision))
    except (OSError, ValueError, RuntimeError, EntryNotFoundError, httpx.HTTPError) as error:
        reason = type(error.__cause__ or error).__name__
        raise RefusalError(Message.BACKBONE_UNAVAILABLE, name=source.name, reason=reason) from error


def pinned(name: str) -> Source:
    """A folder, or a Hugging Face repository at today's revision."""
    if Path(name).is_dir():
        return Source(str(Path(name).resolve()))
    return Source(name, fetch(Source(name, "main"), "config.json").parent.name)


def load_transformer(loader: Any, source: Source) -> Any:
    """A frozen transformers model. Only safetensors weights are read, and no remote code."""
    transformers_logging.disable_progress_bar()
    fetch(source, "config.json")
    weights = fetch(source, WEIGHTS)
    try:
        model = loader.from_pretrained(
            weights.parent, use_safetensors=True, local_files_only=True, trust_remote_code=False
        )
    except (OSError, ValueError, SafetensorError) as error:
        raise RefusalError(Message.BACKBONE_DAMAGED, path=weights.parent) from error
    return model.eval().requires_grad_(False)


class Trunk(nn.Module):
    """A ConvNeXt without its classifier. Its stages have strides 4, 8, 16 and 32."""

    def __init__(self, branch: Branch, bands: int) -> None:
        super().__init__()
        whole = ConvNeXt(in_chans=bands, num_classes=0, depths=branch.depths, dims=branch.widths)
        self.stem, self.stages = whole.stem, whole.stages
        if branch.source:
            path = fetch(branch.source, WEIGHTS)
            try:
                tensors = load_file(path)
            except SafetensorError as error:
                raise RefusalError(Message.BACKBONE_DAMAGED, path=path.parent) from error
            self.load_state_dict({name: tensors[name] for name in self.state_dict()})

    def embed(self, image: Tensor, extra: Tensor | None = None) -> Tensor:
        """The stem. `extra` is what further bands add to its convolution."""
        convolve, norm = self.stem
        embedded: Tensor = norm(convolve(image) if extra is None else convolve(image) + extra)
        return embedded

    def forward(self, image: Tensor, extra: Tensor | None = None) -> list[Tensor]:
        features, outputs = self.embed(image, extra), []
        for stage in self.stages:
            features = stage(features)
            outputs.append(features)
        return outputs

"""The configuration that a model file carries, from which its networks are rebuilt."""

from dataclasses import dataclass
from typing import Literal

STRIDE = 4  # image pixels along one side of a cell, the unit in which the networks predict
DESCRIPTOR_STRIDE = 16  # the same for the lattice from which crowns' descriptors are averaged
DESCRIPTOR_STAGES = 2  # of the RGB trunk, which a descriptor holds
COLOUR_FEATURES = 64  # which follow them, and are followed by the crown's size
SIDE_MULTIPLE = 32  # of the images that a network takes
FINEST_GSD_M = 0.05  # at which species are taught, unless the user asks for finer


@dataclass(frozen=True)
class Source:
    """Public weights: a Hugging Face repository at one revision, or a local folder."""

    name: str
    revision: str | None = None


CONVNEXT_TINY = Source(
    "timm/convnext_tiny.fb_in22k_ft_in1k",
    "bc48a87f119bae1b06418f5340bfa97ef75d4609",  # pragma: allowlist secret
)
DINOV2_SMALL = Source(
    "facebook/dinov2-small",
    "ed25f3a31f01632728cabb09d1542f84ab7b0056",  # pragma: allowlist secret
)


@dataclass(frozen=True)
class Branch:
    """A four-stage ConvNeXt V1, and the weights that it starts from."""

    widths: tuple[int, ...]
    depths: tuple[int, ...]
    source: Source | None = None


TINY = Branch((96, 192, 384, 768), (3, 3, 9, 3), CONVNEXT_TINY)
ATTO = Branch((40, 80, 160, 320), (2, 2, 6, 2))


@dataclass(frozen=True)
class PriorSpec:
    kind: Literal["canopy", "depth-anything-v2", "measured", "none"]
    source: Source | None = None


@dataclass(frozen=True)
class Architecture:
    """MCrown's shape. The defaults are the paper's: every block inside a trainable trunk."""

    rgb: Branch = TINY
    depth: Branch = ATTO
    # With widths here the RGB trunk stays frozen, and the blocks work on adapted stage outputs.
    adapter_widths: tuple[int, ...] | None = None
    token_width: int = 0  # of the prior's own features, when the adapters also read them
    decoder_width: int = 64
    heads: tuple[int, ...] = (8, 8, 8, 8)  # of CW-GLA, in each stage
    without: tuple[str, ...] = ()  # of cwgla, bicoattn, dai and convexmix
    # The paper's baseline: the prior is a fourth band, with no depth branch, BiCoAttn or DAI.
    early_concatenation: bool = False

    @property
    def plain_trunk(self) -> bool:
        """Tell whether the RGB trunk's outputs depend on the image alone."""
        return bool(self.adapter_widths) and not self.early_concatenation


# A frozen trunk with narrow blocks, which trains on a CPU.
LIGHT = Architecture(
    depth=Branch(widths=(24, 48, 96, 192), depths=(1, 1, 2, 1)), adapter_widths=(32, 64, 128, 128)
)

# The starter's. Attention costs by the head, so fewer heads pay for wider fine stages.
GENERAL = Architecture(
    depth=LIGHT.depth,
    adapter_widths=(48, 96, 128, 128),
    token_width=3 * 384,
    decoder_width=96,
    heads=(1, 2, 4, 4),
)

"""Real networks, small enough to train in seconds."""

import torch
import transformers
from transformers import Dinov2Config, Dinov2Model

from mcrown_core.contract.legend import LegendClass
from mcrown_core.model.architecture import Architecture, Branch, PriorSpec, Source
from mcrown_core.model.guided import GuidedMCrown
from mcrown_core.model.model_file import NetworkCard, write_model

BRANCH = Branch((16, 16, 16, 16), (1, 1, 1, 1))
IN_TRUNK = Architecture(BRANCH, BRANCH, decoder_width=32)
FROZEN = Architecture(BRANCH, BRANCH, (16, 16, 16, 16), token_width=48, decoder_width=32)
LEGEND = (LegendClass(1, "tree", "Tree", "#ffee00"), LegendClass(2, "dead", "Dead", "#ff00aa"))
DINO = {
    "hidden_size": 16,
    "num_hidden_layers": 4,
    "num_attention_heads": 2,
    "image_size": 56,
    "patch_size": 14,
}


def canopy_prior(folder):
    torch.manual_seed(0)
    Dinov2Model(Dinov2Config(**DINO)).save_pretrained(folder)
    return PriorSpec("canopy", Source(str(folder)))


def depth_anything(folder, kind="relative"):
    """Depth Anything V2's architecture, narrow and with random weights."""
    torch.manual_seed(0)
    backbone = transformers.Dinov2Config(
        **DINO, out_indices=[1, 2, 3, 4], reshape_hidden_states=False
    )
    config = transformers.DepthAnythingConfig(
        backbone_config=backbone,
        reassemble_hidden_size=16,
        neck_hidden_sizes=[8] * 4,
        fusion_hidden_size=8,
        head_hidden_size=8,
        depth_estimation_type=kind,
        initializer_range=0.2,
    )
    network = transformers.DepthAnythingForDepthEstimation(config).eval()
    network.save_pretrained(folder)
    return network, PriorSpec("depth-anything-v2", Source(str(folder)))


def card(prior, architecture=IN_TRUNK):
    return NetworkCard(
        description="", gsd_m=0.1, legend=LEGEND, architecture=architecture, prior=prior
    )


def untrained(path, prior):
    write_model(path, card(prior), GuidedMCrown(IN_TRUNK, prior, 3).trained_tensors())
    return path

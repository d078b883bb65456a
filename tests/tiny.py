"""Real networks, small enough to train in seconds."""

import torch
from transformers import Dinov2Config, Dinov2Model

from mcrown_core.contract.legend import LegendClass
from mcrown_core.network.architecture import Architecture, Branch, PriorSpec, Source
from mcrown_core.network.guided import GuidedMCrown
from mcrown_core.network.model_file import NetworkCard, write_model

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


def card(prior, architecture=IN_TRUNK):
    return NetworkCard(
        description="", gsd_m=0.1, legend=LEGEND, architecture=architecture, prior=prior
    )


def untrained(path, prior):
    write_model(path, card(prior), GuidedMCrown(IN_TRUNK, prior, 3).trained_tensors())
    return path

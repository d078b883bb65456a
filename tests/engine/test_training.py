from dataclasses import replace

import numpy as np
import pytest
import tiny
import torch
from forest import grow
from hypothesis import given
from hypothesis import strategies as st

from mcrown_core.contract.legend import NO_DATA
from mcrown_core.model.architecture import PriorSpec
from mcrown_core.model.device import choose_device
from mcrown_core.model.guided import GuidedMCrown
from mcrown_core.model.mcrown import Outputs
from mcrown_core.training.augment import random_view, strong_colour_jitter
from mcrown_core.training.losses import class_weights, loss_terms, total_loss
from mcrown_core.training.patches import NOT_OUTLINED, batch_of
from mcrown_core.training.trainer import Schedule, Trainer

PATCH = grow(192, 192, seed=3).patch


def test_unlabelled_pixels_count_in_no_term():
    classes, crowns = PATCH.classes.copy(), PATCH.crowns.copy()
    classes[:, 96:], crowns[:, 96:] = NO_DATA, NOT_OUTLINED
    batch = batch_of([replace(PATCH, classes=classes, crowns=crowns)])
    raw = torch.randn(1, 9, 48, 48, requires_grad=True)
    for name, term in loss_terms(
        Outputs(*raw.split([3, 1, 1, 4], 1), [], []), batch, torch.ones(3)
    ).items():
        (gradient,) = torch.autograd.grad(term, raw, retain_graph=True)
        assert gradient[..., :24].abs().sum() > 0, name
        assert gradient[..., 25:].abs().sum() == 0, name  # cell 24 is interpolated into pixel 95


def test_a_batch_without_labels_has_no_loss():
    blank = replace(
        PATCH,
        classes=np.full_like(PATCH.classes, NO_DATA),
        crowns=np.full_like(PATCH.crowns, NOT_OUTLINED),
    )
    outputs = Outputs(*torch.randn(1, 9, 48, 48).split([3, 1, 1, 4], 1), [], [])
    assert total_loss(loss_terms(outputs, batch_of([blank]), torch.ones(3))) == 0


def test_two_crowns_of_one_species_have_an_edge_between_them():
    crowns = np.ones_like(PATCH.crowns)
    crowns[:, 96:] = 2
    edge = batch_of([replace(PATCH, classes=np.ones_like(PATCH.classes), crowns=crowns)]).edge[0]
    assert edge.sum(0).nonzero().flatten().tolist() == [23, 24]


def test_rare_classes_weigh_more_but_common_ones_saturate():
    common, middling, rare = class_weights(torch.tensor([9_000_000, 4_000_000, 50_000]))
    assert rare > 10 * common
    assert common < middling < 1.1 * common


@given(st.integers(0, 10_000))
def test_one_transform_moves_image_heights_and_labels_together(seed):
    random = np.random.default_rng(seed)
    view = random_view(PATCH, 160, 1.8, random)
    trees = view.crowns > 0
    assert np.array_equal(trees, np.isin(view.classes, (1, 2)))
    assert ((view.heights > 7) == trees)[view.valid].mean() > 0.98
    assert ((abs(view.rgb[..., 0] - 120.0) > 40) | (view.rgb[..., 1] > 130) == trees)[
        view.valid
    ].mean() > 0.98
    assert (view.classes[~view.valid] == NO_DATA).all()
    assert strong_colour_jitter(view, random).heights is view.heights


def test_training_resumes_from_its_checkpoint_to_the_same_weights(tmp_path):
    def train(checkpoint, interrupt=False):
        torch.manual_seed(0)
        network = GuidedMCrown(tiny.IN_TRUNK, PriorSpec("measured"), 3)
        trainer = Trainer(
            network, Schedule(6, 1e-3, checkpoint_every=3), choose_device("cpu", "fp32")
        )
        losses = trainer.run(
            lambda step, random: batch_of([random_view(PATCH, 64, 1.5, random) for _ in range(2)]),
            lambda b: total_loss(
                loss_terms(network(b.rgb, b.valid, b.heights)[0], b, torch.ones(3))
            ),
            checkpoint,
        )
        return [next(losses)] if interrupt else list(losses), network.state_dict()

    whole_losses, whole = train(tmp_path / "a")
    first, _ = train(tmp_path / "b", interrupt=True)
    second, resumed = train(tmp_path / "b")
    assert first + second == pytest.approx(whole_losses)
    torch.testing.assert_close(resumed, whole)

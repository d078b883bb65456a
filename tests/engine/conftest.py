from hashlib import sha256
from pathlib import Path

import forest as generated
import pytest
import tiny
import torch
from hypothesis import settings

from mcrown_core import Reporter, run
from mcrown_core.model.device import choose_device
from mcrown_core.model.guided import GuidedMCrown
from mcrown_core.model.model import Model
from mcrown_core.model.model_file import write_model
from mcrown_core.training.augment import random_view
from mcrown_core.training.losses import loss_terms, total_loss
from mcrown_core.training.patches import batch_of
from mcrown_core.training.trainer import Schedule, Trainer

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _on_the_cpu():
    """Most tests expect exact answers. Those marked gpu name their device."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("mcrown_core.model.device.listed_gpus", list)
        patch.setattr("mcrown_core.model.model.nvidia_cards", list)
        yield


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parents[2] / "build" / "samples"


@pytest.fixture(scope="session")
def tiny_prior(tmp_path_factory):
    return tiny.canopy_prior(tmp_path_factory.mktemp("dino"))


@pytest.fixture(scope="session")
def model(tmp_path_factory, tiny_prior):
    """A tiny MCrown that the real trainer has fitted to a generated forest."""
    folder, patch = tmp_path_factory.mktemp("model"), generated.grow(500, 500, seed=0).patch
    torch.manual_seed(0)
    network = GuidedMCrown(tiny.FROZEN, tiny_prior, 3)
    trainer = Trainer(network, Schedule(220, learning_rate=1e-2), choose_device("cpu", "fp32"))

    def draw(step, random):
        return batch_of([random_view(patch, 128, 1.1, random) for _ in range(4)])

    def loss_of(batch):
        return total_loss(loss_terms(network(batch.rgb, batch.valid)[0], batch, torch.ones(3)))

    list(trainer.run(draw, loss_of, folder / "checkpoint"))
    write_model(
        folder / "tiny.safetensors", tiny.card(tiny_prior, tiny.FROZEN), network.trained_tensors()
    )
    return folder / "tiny.safetensors"


@pytest.fixture(scope="session")
def forest():
    return generated.grow(701, 903, seed=1)


@pytest.fixture(scope="session")
def ortho(forest, tmp_path_factory):
    return forest.write(tmp_path_factory.mktemp("image") / "森林 flight.tif")


@pytest.fixture(scope="session")
def clean_map(ortho, model, tmp_path_factory):
    """Read it, and never change it."""
    folder = tmp_path_factory.mktemp("clean")
    run("map", input=ortho, model=model, output=folder, save_depth=True)
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "maps" / "out"


@pytest.fixture
def mapped(ortho, model, out):
    def mapped(**values):
        return run("map", **{"input": ortho, "model": model, "output": out} | values)

    return mapped


class Listener(Reporter):
    def __init__(self):
        self.heard = {}

    def note(self, message, **values):
        self.heard[message] = values

    warn = note


@pytest.fixture
def listener():
    return Listener()


@pytest.fixture(scope="module")
def remembered():
    """For a module that maps one scene again and again: a window is predicted only the first time.

    The pixels are still read each time, and any difference in them runs the network.
    """
    known, real = {}, Model.predict

    def predict(model, images, zoomed=None, heights=None):
        arrays = [*images, *(zoomed or ()), *(() if heights is None else [heights])]
        pixels = tuple((array.shape, sha256(array.tobytes()).digest()) for array in arrays)
        if (key := (model.hash, model.identity, model.device, pixels)) not in known:
            known[key] = real(model, images, zoomed, heights)
        return known[key]._make(tensor.clone() for tensor in known[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Model, "predict", predict)
        yield


@pytest.fixture
def predicted(monkeypatch):
    """Grows by one for each window that the network sees."""
    seen, real = [], Model.predict
    monkeypatch.setattr(
        Model, "predict", lambda m, images, *rest: seen.extend(images[1]) or real(m, images, *rest)
    )
    return seen

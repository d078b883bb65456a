"""A device is checked before it is trusted. The tests marked gpu run on each GPU that there is."""

import re

import pytest
import torch
from forest import grow, read_crowns

from mcrown_core import run
from mcrown_core.contract.messages import Message
from mcrown_core.model import device as devices
from mcrown_core.model import self_check
from mcrown_core.model.device import Device, choose_device
from mcrown_core.model.model import starter_answers
from mcrown_core.model.self_check import REFERENCE, TOLERANCE, difference, trusted

GPUS = devices.listed_gpus()
on_each_gpu = pytest.mark.parametrize(
    "gpu", GPUS or [pytest.param("", marks=pytest.mark.skip("no GPU"))]
)


@pytest.mark.parametrize(
    ("faults", "chosen"),
    [
        ({}, "meta fp16"),
        ({"fp16": torch.nan}, "meta fp32"),
        ({"fp16": 1.5}, "meta fp32"),
        ({"fp16": torch.inf, "fp32": NotImplementedError("no kernel")}, "cpu"),
    ],
)
def test_a_device_that_differs_or_fails_steps_down(faults, chosen, listener, monkeypatch, tmp_path):
    known, asked = torch.rand(1, 2, 8, 8), []

    def predict(device):
        asked.append(device)
        fault = 1.0 if device.is_cpu else faults.get(device.precision, 1.002)
        if isinstance(fault, Exception):
            raise fault
        return [known, known * fault]

    monkeypatch.setattr(self_check, "PASSED", tmp_path)
    gpu = Device(torch.device("meta"), "fp16")
    device = trusted(gpu, predict, listener)
    assert f"{device.name} {device.precision}".startswith(chosen)
    assert (Message.DEVICE_FAILED in listener.heard) == bool(faults)
    self_check._fault_of.cache_clear()  # as in the next process
    asked.clear()
    assert trusted(gpu, predict, listener) == device
    assert (gpu in asked) == bool(faults)


@pytest.mark.parametrize(
    ("name", "precision"),
    [
        ("NVIDIA GeForce GTX 1660 Ti", "fp32"),
        ("NVIDIA T1000 8GB", "fp32"),
        ("NVIDIA GeForce MX450", "fp32"),
        ("Tesla T4", "fp16"),
        ("NVIDIA GeForce RTX 2060", "fp16"),
    ],
)
def test_cards_without_tensor_cores_are_spared_fp16(monkeypatch, name, precision):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (7, 5))
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda _: name)
    assert devices._fastest_precision(torch.device("cuda")) == precision


def test_the_benchmark_reports_agreement_speed_and_memory(model, monkeypatch):
    monkeypatch.setattr("mcrown_core.model.model.model_path", lambda name: model)
    monkeypatch.setattr("mcrown_core.jobs.benchmark.MOST_PIECES", 1)
    report = run("doctor", benchmark=True, precision="fp32")["report"]
    for line in (
        r"difference from the CPU in fp32: 0\.0%",
        r"map: 0\.6 Mpx at [\d.]+ Mpx/s, peak memory [\d.]+ GB",
        r"reading \d+, network \d+, outlining \d+, writing at the end \d+",
        r"training \(fine-tune\): [\d.]+ s a step",
    ):
        assert re.search(line, report)


@pytest.mark.gpu
@on_each_gpu
def test_a_gpu_agrees_with_the_cpu(gpu):
    assert difference(starter_answers, choose_device(gpu), starter_answers(REFERENCE)) < TOLERANCE


@pytest.mark.gpu
@on_each_gpu
def test_a_gpu_maps_teaches_and_trains(gpu, forest, ortho, model, clean_map, listener, tmp_path):
    """The head is taught at 7 cm, whose lattice does not divide the map's."""
    where = {"device": gpu, "reporter": listener}
    run("map", input=ortho, model=model, output=tmp_path / "map", **where)
    assert forest.f1(read_crowns(tmp_path / "map"), read_crowns(clean_map)) > 0.95
    forest.trees.query("kind != 'dead'").to_file(labels := tmp_path / "labels.gpkg")
    known = {"input": ortho, "labels": labels, "field": "kind"}
    taught = run(
        "teach", model=model, gsd=0.07, output=tmp_path / "t.safetensors", **known, **where
    )
    other = grow(300, 300, seed=2)
    image = other.write(tmp_path / "other.tif")
    run("map", input=image, model=taught["output"], output=tmp_path / "other", **where)
    pairs = read_crowns(tmp_path / "other").sjoin(other.trees.query("kind != 'dead'"))
    assert (pairs["species"] == pairs["kind"]).mean() > 0.8
    run("export", size=256, prior="none", output=tmp_path / "tiles", **known)
    values = {"model": model, "steps": 4, "patch": 96, "output": tmp_path / "n.safetensors"}
    assert run("train", input=tmp_path / "tiles", **values, **where)["scores"]["miou"] > 0
    assert Message.DEVICE_FAILED not in listener.heard

"""The rules that keep QGIS and the engine apart, and the protocol between them."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import mcrown_core
from mcrown_core.model import device

ROOT = Path(__file__).parents[2]


def libraries_of(folder):
    """What it imports beyond the standard library. import-linter checks our own modules."""
    nodes = (
        n for file in (ROOT / folder).rglob("*.py") for n in ast.walk(ast.parse(file.read_bytes()))
    )
    names = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.add(node.module)
    return {name.split(".")[0] for name in names} - sys.stdlib_module_names


def test_what_runs_in_qgis_needs_no_library_that_qgis_lacks():
    assert libraries_of("plugin") == {"qgis", "osgeo"}
    assert libraries_of("mcrown_core/contract") | libraries_of("mcrown_core/install") == set()
    subprocess.run([sys.executable, "-S", "-c", "import mcrown_core"], cwd=ROOT, check=True)


def test_the_plugin_and_the_engine_have_one_version():
    assert f"\nversion={mcrown_core.__version__}\n" in (ROOT / "metadata.txt").read_text()


def test_the_server_refuses_cancels_works_and_ends_with_its_parent(ortho, model, out):
    command = [sys.executable, "-m", "mcrown_core.server"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as server:

        def ask(*requests):
            print(*map(json.dumps, requests), sep="\n", file=server.stdin, flush=True)
            events = map(json.loads, server.stdout)
            return next(event for event in events if event["event"] not in ("progress", "note"))

        job = {
            "job": "map",
            "values": {"input": str(ortho), "model": str(model), "output": str(out)},
        }
        refusal = ask({"job": "map", "values": job["values"] | {"input": "gone.tif"}})
        assert (refusal["message"], refusal["values"]) == ("FILE_MISSING", {"path": "gone.tif"})
        assert ask(job, {"cancel": True})["event"] == "cancelled"
        assert ask(job)["summary"]["crowns"] > 0
        server.stdin.close()
        assert server.wait(10) == 0


@pytest.mark.parametrize(
    ("capability", "precision"), [((9, 0), "bf16"), ((7, 5), "fp16"), ((6, 1), "fp32")]
)
def test_a_gpu_gets_the_precision_that_it_computes_in(monkeypatch, capability, precision):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: capability)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda _: "a card")
    assert device._fastest_precision(torch.device("cuda")) == precision


@pytest.mark.parametrize(("free", "batch"), [(80 << 30, 16), (1 << 30, 5), (1 << 20, 1)])
def test_batches_follow_free_gpu_memory(monkeypatch, free, batch):
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free, free))
    assert device.Device(torch.device("cuda"), "bf16").batch_size() == batch


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without a working GPU")
def test_a_listed_gpu_that_runs_no_kernel_is_passed_over(monkeypatch):
    monkeypatch.setattr(device, "listed_gpus", lambda: ["cuda"])
    assert device.choose_device().torch_device.type != "cuda"

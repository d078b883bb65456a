"""The rules that keep QGIS and the engine apart, and the protocol between them."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import mcrown_core
from mcrown_core.contract.jobs import JOBS
from mcrown_core.model import device

ROOT = Path(__file__).parents[2]


def imports(folder):
    """Each import's module, with relative ones spelt from the repository's root."""
    for file in (ROOT / folder).rglob("*.py"):
        package = file.relative_to(ROOT).parts
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield ".".join([*package[: -node.level], *filter(None, [node.module])])


def outside_standard_library(folder):
    return {name for name in imports(folder) if name.split(".")[0] not in sys.stdlib_module_names}


def test_the_plugin_imports_only_qgis_gdal_and_the_contract():
    allowed = ("plugin", "qgis", "osgeo", "mcrown_core.contract", "mcrown_core.install")
    assert {
        name for name in outside_standard_library("plugin") if not name.startswith(allowed)
    } == set()


def test_the_contract_needs_only_the_standard_library():
    code = "import mcrown_core.contract.merge, mcrown_core.contract.styles"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, check=True)
    assert all(
        name.startswith("mcrown_core.contract")
        for name in outside_standard_library("mcrown_core/contract")
    )


def test_the_engine_never_imports_qt_or_qgis():
    assert not [
        name
        for name in imports("mcrown_core")
        if name.startswith(("qgis", "PyQt", "PySide", "plugin"))
    ]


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
    assert device._fastest_precision(torch.device("cuda")) == precision


@pytest.mark.parametrize(("free", "batch"), [(80 << 30, 16), (1 << 30, 5), (1 << 20, 1)])
def test_batches_follow_free_gpu_memory(monkeypatch, free, batch):
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free, free))
    assert device.Device(torch.device("cuda"), "bf16").batch_size() == batch


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without a working GPU")
def test_a_listed_gpu_that_runs_no_kernel_is_passed_over(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert device.choose_device().torch_device.type != "cuda"


def test_jobs_without_a_network_do_not_wait_for_torch():
    quick = ("score", "stems", "stands", "sample", "assess", "cloud")
    modules = ", ".join(f"mcrown_core.{JOBS[name].function.partition(':')[0]}" for name in quick)
    code = f"import sys, {modules}; sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)

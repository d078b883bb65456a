"""What differs on Windows: paths, code pages, and files that cannot be replaced while they are open."""

import errno
import sys
from contextlib import ExitStack

import pytest
from forest import grow, write_region
from scanned_plot import scan, write

from mcrown_core import RefusalError, run
from mcrown_core.contract.jobs import JOBS
from mcrown_core.contract.project import connected


@pytest.fixture
def deep(tmp_path):
    """A folder of 150 characters, in three scripts. What the jobs make in it stays below 260."""
    folder = tmp_path / "Forstamt Müritz" / "林场 100% #1" / "Лес"
    folder /= "x" * max(1, 149 - len(str(folder)))
    folder.mkdir(parents=True)
    return folder


def contents(path):
    files = [path] if path.is_file() else path.glob("[!.]*.*")
    return {file: file.read_bytes() for file in files}


def test_every_job_works_in_a_long_path_and_with_its_outputs_open(deep, model):
    forest, labels = grow(256, 256, seed=4), deep / "树.gpkg"
    trees = forest.trees.assign(
        species=forest.trees["kind"].replace({"oak": "栎", "pine": "Föhre"})
    )
    trees.to_file(labels)
    trees.set_geometry(trees.centroid).to_file(deep / "Stämme.gpkg")
    image, crowns = forest.write(deep / "航片.tif"), deep / "map"
    known = {"input": image, "labels": labels, "field": "species"}
    jobs = {
        "map": {"input": image, "model": model},
        "teach.safetensors": known | {"model": model},
        "classify.gpkg": {"input": image, "crowns": labels, "model": deep / "teach.safetensors"},
        "export": known | {"size": 128, "prior": "none"},
        "train.safetensors": {"input": deep / "export", "model": model, "steps": 1, "patch": 64},
        "score": {"input": crowns, "reference": labels, "field": "species"},
        "stems.gpkg": {"input": crowns, "stems": deep / "Stämme.gpkg"},
        "stands": {"input": crowns, "stands": write_region(deep / "小班.gpkg", (0, 0, 20, 20))},
        "sample.gpkg": {"input": crowns, "size": 30},
        "assess": {"input": crowns, "sample": deep / "sample.gpkg"},
        "deliver": {"input": crowns},
        "remeasure": {"input": crowns, "image": image},
        "cloud": {"input": write(deep / "点云.laz", scan()[0])},
    }
    assert {name.split(".")[0] for name in jobs} == {n for n in JOBS if JOBS[n].in_toolbox}
    for name, values in jobs.items():
        job, output = name.split(".")[0], deep / name
        if job == "assess":
            with connected(values["sample"]) as database:
                database.execute("UPDATE sample SET reference = 'tree'")
        assert run(job, output=output, **values)["output"] == str(output)
        if sys.platform == "win32" and job != "remeasure":  # which never writes to a folder twice
            before = contents(output)
            with ExitStack() as stack:
                for file in before:
                    stack.enter_context(file.open("rb"))
                with pytest.raises(RefusalError, match="Close programs that hold it"):
                    run(job, output=output, **values)
            assert contents(output) == before
            run(job, output=output, **values)
    for name in ("coco.json", "yolo.yaml"):  # other programs read these in the system's code page
        assert "\\u680e" in (deep / "export" / name).read_text(encoding="ascii")


def test_a_path_beyond_windows_limit_is_named_as_the_cause(monkeypatch, tmp_path):
    def fail(reporter, output, **values):
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", output + "\\x" * 130)

    monkeypatch.setattr("mcrown_core.jobs.sample.draw_sample", fail)
    monkeypatch.setattr("mcrown_core.runner.LONGEST_PATH", 247)
    with pytest.raises(RefusalError, match="too long for Windows"):
        run("sample", input="map", output=tmp_path / "sample.gpkg")

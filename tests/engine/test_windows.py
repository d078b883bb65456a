"""What differs on Windows: paths, code pages, open files, network drives and synced folders."""

import errno
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from forest import grow, read_crowns, write_region
from scanned_plot import scan, write

from mcrown_core import RefusalError, run
from mcrown_core.cli import main
from mcrown_core.contract import outputs
from mcrown_core.contract.jobs import JOBS
from mcrown_core.contract.project import connected
from mcrown_core.datasets.tileset import TileSet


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


def test_every_job_works_in_a_long_path_and_with_its_outputs_open(deep, model, monkeypatch):
    monkeypatch.setattr(outputs, "WAIT_FOR_READERS_S", 0)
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


def test_a_map_waits_for_a_program_that_reads_each_of_its_files(
    mapped, out, clean_map, monkeypatch
):
    """As under OneDrive or a virus scanner, the first try to move or delete any file fails."""
    tries = Counter()

    def held_once(change):
        def attempt(file, *arguments, **options):
            tries[file] += 1
            if tries[file] == 1 and file.exists() and file.name != ".mcrown-lock":
                raise PermissionError(errno.EACCES, "in use by another process", str(file))
            return change(file, *arguments, **options)

        return attempt

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(Path, name, held_once(getattr(Path, name)))
    monkeypatch.setattr(outputs, "WAIT_FOR_READERS_S", 5)
    mapped()
    assert tries[out / ".mcrown-run" / "ready" / "crowns.gpkg"] == 2
    assert read_crowns(out).geometry.equals(read_crowns(clean_map).geometry)


def test_a_label_is_in_the_file_itself_although_qgis_keeps_a_log(clean_map, tmp_path):
    project, synced = shutil.copy(clean_map / "crowns.gpkg", tmp_path), tmp_path / "synced"

    def label(species):
        with connected(Path(project)) as database:
            database.execute("UPDATE crowns SET species = ? WHERE fid = 1", [species])

    with closing(sqlite3.connect(project)) as qgis:
        qgis.execute("PRAGMA journal_mode = WAL")
        qgis.execute("SELECT count(*) FROM crowns").fetchone()
        label("yew")
        assert Path(f"{project}-wal").stat().st_size == 0
        synced.mkdir()
        shutil.copy(project, synced)
    assert read_crowns(synced)["species"][0] == "yew"
    label("oak")  # Nobody else has it open now, so it is made fit for a network drive.
    with closing(sqlite3.connect(project)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_a_project_that_was_copied_halfway_is_named_as_damaged(clean_map, tmp_path):
    project = shutil.copytree(clean_map, tmp_path / "map") / "crowns.gpkg"
    project.write_bytes(half := project.read_bytes()[: project.stat().st_size // 2])
    with pytest.raises(RefusalError, match="is damaged, perhaps because it was copied"):
        run("sample", input=project.parent, output=tmp_path / "sample.gpkg")
    assert project.read_bytes() == half


def test_an_orthophoto_is_known_although_another_system_decodes_it_differently(mapped, tmp_path):
    forest = grow(200, 200, seed=6)
    forest.trees.to_file(labels := tmp_path / "trees.gpkg")
    image, bands = forest.write(tmp_path / "flight.tif"), forest.patch.rgb.transpose(2, 0, 1)
    export = {"labels": labels, "field": "kind", "size": 128, "prior": "none"}
    mapped(input=image)
    run("export", input=image, output=tmp_path / "tiles", **export)
    rounding = np.random.default_rng(0).integers(-2, 3, bands.shape)
    forest.write(image, np.clip(bands + rounding, 0, 255).astype(np.uint8))
    mapped(input=image)
    run("export", input=image, output=tmp_path / "tiles", **export)
    assert len(TileSet.read(tmp_path / "tiles").scenes) == 1
    with pytest.raises(RefusalError, match="flight"):
        mapped(input=grow(200, 200, seed=7).write(tmp_path / "next year.tif"))


def test_a_log_in_a_western_code_page_takes_any_path(clean_map, tmp_path):
    command = ["sample", str(clean_map), "-o", str(tmp_path / "样本.gpkg")]
    result = CliRunner(charset="cp1252").invoke(main, command, catch_exceptions=False)
    assert "\\u6837" in result.output

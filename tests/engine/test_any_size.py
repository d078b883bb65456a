"""Blocks, helpers, stopping and going on, and a cluster: none may change the map."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import geopandas
import numpy as np
import pytest
import rasterio
import shapely
import tiny
import torch
from forest import CRS, TRANSFORM, grow, read_band, read_crowns, write_region

from mcrown_core import CancelledError, RefusalError, Reporter, run
from mcrown_core.contract.messages import Message
from mcrown_core.geo import vectors
from mcrown_core.inference import cluster, stream, windows
from mcrown_core.inference.work import Work
from mcrown_core.model.model import Model

pytestmark = pytest.mark.usefixtures("remembered")


@pytest.fixture
def same_map(out, clean_map):
    def same_map(folder=out):
        for name in ("species.tif", "confidence.tif"):
            assert np.array_equal(read_band(folder / name), read_band(clean_map / name))
        ours, theirs = read_crowns(folder), read_crowns(clean_map)
        assert ours.drop(columns="geometry").equals(theirs.drop(columns="geometry"))
        assert ours.geom_equals_exact(theirs, 1e-6).all()
        assert not list(folder.glob(".mcrown-*"))

    return same_map


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(windows, "BLOCK", 384)
    monkeypatch.setattr(stream, "WORTH_PROCESSES", 10**6)


class Stopper(Reporter):
    def __init__(self, stage=Message.MAPPING):
        self._stage = stage

    def progress(self, stage, done):
        if stage is self._stage and done > 0.4:
            raise CancelledError


@pytest.mark.parametrize(("side", "processes"), [(128, False), (500, False), (320, True)])
def test_the_map_depends_on_neither_blocks_nor_helpers(
    mapped, same_map, monkeypatch, side, processes
):
    monkeypatch.setattr(windows, "BLOCK", side)
    monkeypatch.setattr(stream, "CORES", 2 if processes else 1)
    mapped()
    same_map()


@pytest.mark.parametrize(("reach_m", "seams"), [(windows.MAX_REACH_M, False), (0, True)])
def test_crown_edges_lie_on_borders_by_chance_only(samples, out, monkeypatch, reach_m, seams):
    """Real forest. Without a halo the same count does find seams."""
    monkeypatch.setattr(windows, "BLOCK", 64)
    monkeypatch.setattr(windows, "MAX_REACH_M", reach_m)
    monkeypatch.setattr(stream, "CORES", 1)
    run("map", input=samples / "OSBS_029.tif", output=out)
    points = shapely.get_coordinates(read_crowns(out).segmentize(0.02).geometry)
    with rasterio.open(out / "species.tif") as raster:
        cells = np.ravel(~raster.transform @ tuple(points.T)) / 4
    lines = np.round(cells[np.abs(cells - np.round(cells)) < 0.15]).astype(int)
    counts = np.bincount(lines, minlength=100)[1:100]
    borders, others = counts[15::16], np.delete(counts, np.s_[15::16])
    assert (borders.mean() > others.mean() + 2 * others.std() / np.sqrt(len(borders))) == seams


def test_a_map_cancelled_while_it_is_written_predicts_nothing_again(
    mapped, out, same_map, predicted
):
    with pytest.raises(CancelledError):
        mapped(reporter=Stopper(Message.WRITING))
    assert [path.name for path in out.iterdir()] == [".mcrown-work"]
    predicted.clear()
    mapped()
    assert not predicted
    same_map()


@pytest.mark.parametrize("way", ["cancel", "power cut"])
def test_a_stopped_map_goes_on(model, out, tmp_path, predicted, listener, way):
    job = {"input": grow(2700, 500, seed=3).write(tmp_path / "long.tif"), "model": model}
    if way == "cancel":
        with pytest.raises(CancelledError):
            run("map", **job, output=out, reporter=Stopper())
    else:
        command = [sys.executable, "-m", "mcrown_core", "map", job["input"], "--model", model]
        with subprocess.Popen([*command, "-o", out]) as process:
            while len(tiles := sorted(out.glob(".mcrown-work/*/BlendedTile*"))) < 8:
                assert process.poll() is None
                time.sleep(0.002)
            process.kill()
        stored = tiles[0].read_bytes()
        tiles[0].write_bytes(stored[:5000] + bytes(4096) + stored[9096:])
    whole = run("map", **job, output=tmp_path / "whole")
    predicted.clear()
    run("map", **job, output=out, reporter=listener)
    assert 0 < len(predicted) < whole["windows"]
    assert listener.heard[Message.GOING_ON]["percent"] > 0
    assert read_crowns(out).geom_equals_exact(read_crowns(tmp_path / "whole"), 1e-6).all()


@pytest.mark.parametrize("change", ["image", "model", "region", "precision"])
def test_a_changed_job_starts_over(
    mapped, ortho, model, tiny_prior, tmp_path, predicted, listener, change
):
    image = shutil.copy(ortho, tmp_path / "image.tif")
    with pytest.raises(CancelledError):
        mapped(input=image, precision="fp32", reporter=Stopper(Message.WRITING))
    other = {"precision": "bf16" if change == "precision" else "fp32"}
    if change == "image":
        os.utime(image)
    if change == "model":
        other["model"] = tiny.untrained(tmp_path / model.name, tiny_prior)
    if change == "region":
        other["region"] = write_region(tmp_path / "r.gpkg", (0, 0, 90, 70))
    predicted.clear()
    mapped(input=image, reporter=listener, **other)
    assert (len(predicted), Message.STARTING_OVER in listener.heard) == (4, True)


def test_disk_space_is_checked_first_and_a_full_disk_loses_nothing(
    mapped, out, same_map, small_blocks, predicted, monkeypatch
):
    disk, real = SimpleNamespace(free=2_000_000), Work.put

    def filling(work, kind, box, record):
        if kind.__name__ == "BlockCrowns" and box.top:
            disk.free = 0
            work.file(kind, box).write_bytes(b"PK half a file")
            raise OSError(errno.ENOSPC, "No space left on device")
        real(work, kind, box, record)

    with monkeypatch.context() as patched:
        patched.setattr(shutil, "disk_usage", lambda path: disk)
        with pytest.raises(RefusalError, match="needs about"):
            mapped()
        assert not predicted
        assert not out.exists()
        disk.free = 10**9
        patched.setattr(Work, "put", filling)
        with pytest.raises(RefusalError, match="is full"):
            mapped()
    predicted.clear()
    mapped()
    assert not predicted
    same_map()


def test_running_out_of_memory_halves_the_batch(mapped, out, clean_map, listener, monkeypatch):
    real, room = Model.predict, [1]

    def cramped(model, images, *rest):
        if len(images[0]) > room[0]:
            raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB")
        return real(model, images, *rest)

    monkeypatch.setattr(Model, "batch_size", 4)
    monkeypatch.setattr(Model, "predict", cramped)
    mapped(reporter=listener)
    assert listener.heard[Message.SMALLER_BATCH] == {"count": 1}
    assert np.array_equal(read_band(out / "species.tif"), read_band(clean_map / "species.tif"))
    room[0] = 0
    with pytest.raises(RefusalError, match="ran out of memory"):
        mapped()


def test_only_windows_with_imagery_in_the_region_reach_the_network(
    mapped, out, forest, tmp_path, predicted
):
    bands = np.zeros((3, 701, 6000), np.uint8)
    bands[..., :903] = forest.patch.rgb.transpose(2, 0, 1)
    x, y = TRANSFORM.c, TRANSFORM.f
    frame = shapely.box(x - 9, y - 60, x + 590, y + 9).difference(
        shapely.box(x + 20, y - 40, x + 50, y - 20)
    )
    geopandas.GeoDataFrame(geometry=[frame], crs=CRS).to_file(tmp_path / "frame.gpkg")
    assert (
        mapped(input=forest.write(tmp_path / "v.tif", bands), region=tmp_path / "frame.gpkg")[
            "windows"
        ]
        > 25
    )
    assert len(predicted) == 6
    assert (read_band(out / "species.tif") != 255).sum() == 903 * 600 - 300 * 200
    assert frame.intersects(read_crowns(out).representative_point()).all()


def test_past_the_limits_a_job_is_refused_at_once(
    mapped, out, ortho, tmp_path, predicted, monkeypatch
):
    (tmp_path / "vast.vrt").write_text(
        f"""<VRTDataset rasterXSize="900000" rasterYSize="900000"><SRS>{CRS}</SRS>
        <GeoTransform>{",".join(map(str, TRANSFORM.to_gdal()))}</GeoTransform>
        {'<VRTRasterBand dataType="Byte"/>' * 3}</VRTDataset>"""
    )
    with pytest.raises(RefusalError, match="810,000 megapixels, and the limit is 200,000"):
        mapped(input=tmp_path / "vast.vrt")
    monkeypatch.setattr(vectors, "MAX_VERTICES", 4)
    with pytest.raises(RefusalError, match="has 5 vertices"):
        mapped(region=write_region(tmp_path / "r.gpkg", (0, 0, 9, 9)))
    assert not predicted
    assert not out.exists()


@pytest.mark.skipif("WINEPREFIX" in os.environ, reason="Dask waits for ever on Wine's fine clock")
def test_a_cluster_gives_the_same_map_although_a_worker_is_killed(
    mapped, same_map, small_blocks, monkeypatch, tmp_path
):
    from distributed import LocalCluster  # noqa: PLC0415

    killed = []

    class Saboteur(Reporter):
        def progress(self, stage, done):
            if stage is Message.MAPPING and done > 0.1 and not killed:
                killed.append(done)
                workers[0].send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGKILL)

    with LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address=None, processes=True
    ) as scheduler:
        address = scheduler.scheduler_address
        command = [
            sys.executable,
            "-m",
            "distributed.cli.dask_worker",
            address,
            "--no-nanny",
            "--no-dashboard",
        ]
        options = ["--host", "127.0.0.1", "--nthreads", "1", "--local-directory", tmp_path]
        workers = [
            subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL) for _ in range(2)
        ]
        try:
            scheduler.wait_for_workers(2, timeout=60)
            mapped(scheduler=address, reporter=Saboteur())
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert killed[0] < 0.9
    same_map()
    monkeypatch.setattr(cluster, "PATIENCE_S", 0.3)
    with pytest.raises(RefusalError, match="No Dask scheduler"):
        mapped(scheduler=address)

"""Orthophotos as QGIS shows them: from a server, in memory, with other bands, or with no place."""

import json
import math
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import processing
import pytest
from osgeo import gdal
from qgis.core import (
    QgsGeometry,
    QgsProcessingException,
    QgsProject,
    QgsRasterLayer,
    QgsVector,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)
from reviewer import Reviewer, saved

ZOOM, WORLD = 21, 20037508.342789244


def area_of(folder):
    return sum(row["area_m2"] for row in saved(folder / "crowns.gpkg").values())


@contextmanager
def served(sample, tmp_path, qtbot):
    """An image as XYZ tiles on loopback, in a process of its own. Gives it, with its layer."""
    side = 2 * WORLD / 2**ZOOM
    west, size, _, north, _, _ = (
        warped := gdal.Warp("", str(sample), format="MEM", dstSRS="EPSG:3857")
    ).GetGeoTransform()
    left, top, count = (
        int((west + WORLD) / side),
        int((WORLD - north) / side),
        math.ceil(warped.RasterXSize * size / side) + 1,
    )
    for x in range(left, left + count):
        (tmp_path / f"{ZOOM}/{x}").mkdir(parents=True)
        for y in range(top, top + count):
            bounds = (
                x * side - WORLD,
                WORLD - (y + 1) * side,
                (x + 1) * side - WORLD,
                WORLD - y * side,
            )
            options = {
                "outputBounds": bounds,
                "width": 256,
                "height": 256,
                "dstAlpha": True,
                "srcNodata": "None",
            }
            tile = gdal.Warp(
                "", str(sample), format="MEM", dstSRS="EPSG:3857", resampleAlg="cubic", **options
            )
            gdal.Translate(str(tmp_path / f"{ZOOM}/{x}/{y}.png"), tile)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "http.server",
        "-b",
        "127.0.0.1",
        "-d",
        str(tmp_path),
        str(port),
    ]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:

        def listening():
            with socket.socket() as client:
                return client.connect_ex(("127.0.0.1", port)) == 0

        qtbot.waitUntil(listening, timeout=20_000)
        url = quote(f"http://127.0.0.1:{port}/{{z}}/{{x}}/{{y}}.png", safe=":/")
        source = f"type=xyz&url={url}&zmin={ZOOM}&zmax={ZOOM}"
        try:
            yield process, QgsRasterLayer(source, "Web: <imagery>", "wms")
        finally:
            process.kill()


@pytest.fixture
def server(sample, tmp_path, qtbot):
    with served(sample, tmp_path, qtbot) as process_and_layer:
        yield process_and_layer


def region_of(ortho, box):
    layer = QgsVectorLayer(f"Polygon?crs={ortho.crs().authid()}", "region", "memory")
    feature = next(
        iter(
            QgsVectorLayerUtils.createFeatures(
                layer, [QgsVectorLayerUtils.QgsFeatureData(QgsGeometry.fromRect(box))]
            )
        )
    )
    layer.dataProvider().addFeature(feature)
    return layer


def test_a_tile_server_is_mapped_in_two_regions_and_reviewed(
    server, ortho, out, page, load, qtbot, plugin, press_map
):
    process, web = server
    QgsProject.instance().addMapLayer(web, addToLegend=False)
    page.orthophoto.setLayer(web)
    qtbot.waitUntil(lambda: "fetched first" in page.estimate.text(), timeout=60_000)
    job = {"INPUT": web, "OUTPUT": str(out)}
    with pytest.raises(QgsProcessingException, match="Choose a smaller region"):
        processing.run("monocrown:map", job)
    west, east = ortho.extent(), ortho.extent()
    west.setXMaximum(west.center().x())
    east.setXMinimum(east.center().x())
    for half in (west, east):
        processing.run("monocrown:map", {**job, "REGION": region_of(ortho, half)})
    whole = processing.run(
        "monocrown:map",
        {**job, "REGION": region_of(ortho, ortho.extent()), "OUTPUT": str(out.with_name("whole"))},
    )
    assert area_of(out) == pytest.approx(area_of(Path(whole["OUTPUT"])), rel=0.02)
    assert json.loads((out / "run.json").read_text())["image_gsd_m"] < 0.07

    process.kill()
    process.wait()
    you = Reviewer(load(out))
    you.page.start.orthophoto.setLayer(web)
    you.start().press("F")
    qtbot.waitUntil(lambda: len(you.panel.gallery.gallery.ids) > 1, timeout=60_000)
    you.page.stop(repaint=False)

    plugin.dock.show_page(page)
    page.region.kinds.setCurrentIndex(1)  # the map view
    plugin.iface.mapCanvas().setExtent(west + QgsVector(500, 0))
    assert "could not be fetched" in press_map()


def test_a_tile_server_gives_the_crown_area_of_its_file(iface, sample, out, tmp_path, qtbot):
    """On 1.3 ha, since two borderline crowns are 5 % of the area on the sample's 40 m plot."""
    from monocrown.mcrown_core.install.installer import YELLOWSTONE

    wide, (west, north) = tmp_path / "wide.tif", (541_000, 4_978_000)
    photo = gdal.Open(str(sample.with_name(YELLOWSTONE)))
    bounds = [west, north, west + photo.RasterXSize / 10, north - photo.RasterYSize / 10]
    gdal.Translate(str(wide), photo, outputSRS="EPSG:32612", outputBounds=bounds, noData="none")
    file = QgsRasterLayer(str(wide))
    processing.run("monocrown:map", {"INPUT": file, "OUTPUT": str(tmp_path / "from file")})
    with served(wide, tmp_path, qtbot) as (_, web):
        region = region_of(file, file.extent())
        processing.run("monocrown:map", {"INPUT": web, "REGION": region, "OUTPUT": str(out)})
    print(f"XYZ: area {area_of(out) / area_of(tmp_path / 'from file'):.3f}")
    assert area_of(out) == pytest.approx(area_of(tmp_path / "from file"), rel=0.05)


def test_a_file_that_only_qgis_can_open_is_copied_for_the_engine(iface, sample, florida, out):
    gdal.Translate("/vsimem/only_here.tif", str(sample), noData="none")
    processing.run(
        "monocrown:map", {"INPUT": QgsRasterLayer("/vsimem/only_here.tif"), "OUTPUT": str(out)}
    )
    gdal.Unlink("/vsimem/only_here.tif")
    assert area_of(out) == pytest.approx(area_of(florida), rel=0.02)


def test_the_bands_are_those_that_the_layer_shows(iface, sample, florida, out, tmp_path):
    path = str(tmp_path / "five.tif")
    gdal.Translate(
        path,
        str(sample),
        bandList=[3, 2, 2, 1, 1],
        colorInterpretation=["undefined"] * 5,
        creationOptions=["PHOTOMETRIC=MINISBLACK"],
    )
    layer = QgsRasterLayer(path)
    layer.renderer().setRedBand(4)
    layer.renderer().setBlueBand(1)
    processing.run("monocrown:map", {"INPUT": layer, "OUTPUT": str(out)})
    assert area_of(out) == area_of(florida)


def test_named_bands_count_for_more_than_a_false_colour_view(iface, sample, florida, out, tmp_path):
    file = gdal.Translate(path := str(tmp_path / "five.tif"), str(sample), bandList=[3, 2, 1, 2, 2])
    for number, name in enumerate(["Blue", "Green", "Red", "Red edge", "NIR"], 1):
        file.GetRasterBand(number).SetDescription(name)
    file.Close()
    layer = QgsRasterLayer(path)
    layer.renderer().setRedBand(5)
    layer.renderer().setGreenBand(3)
    layer.renderer().setBlueBand(2)
    processing.run("monocrown:map", {"INPUT": layer, "OUTPUT": str(out)})
    assert area_of(out) == area_of(florida)


def test_a_palette_and_control_points_are_mapped_from_the_panel(
    page, press_map, iface, sample, florida, out, tmp_path
):
    photo, colours = gdal.Open(str(sample)), gdal.ColorTable()
    bands = [photo.GetRasterBand(number) for number in (1, 2, 3)]
    gdal.ComputeMedianCutPCT(*bands, 256, colours)
    file = gdal.GetDriverByName("GTiff").Create(path := str(tmp_path / "scan.tif"), 400, 400, 1)
    file.GetRasterBand(1).SetRasterColorTable(colours)
    gdal.DitherRGB2PCT(*bands, file.GetRasterBand(1), colours)
    corners, place = [(x, y) for x in (0, 400) for y in (0, 400)], photo.GetGeoTransform()
    points = [gdal.GCP(*gdal.ApplyGeoTransform(place, x, y), 0, x, y) for x, y in corners]
    file.SetGCPs(points, photo.GetProjection())
    file.Close()
    page.orthophoto.setLayer(iface.addRasterLayer(path, "Scan"))
    page.folder.setFilePath(str(out))
    assert "on 0.16 ha" in press_map()
    assert json.loads((out / "run.json").read_text())["image"].endswith("scan.tif")
    extents = (QgsRasterLayer(str(folder / "species.tif")).extent() for folder in (out, florida))
    assert len({extent.toString(1) for extent in extents}) == 1


def test_an_image_without_a_place_asks_for_its_resolution(
    page, press_map, iface, sample, tmp_path, qtbot
):
    gdal.Translate(str(tmp_path / "photo.png"), str(sample))
    (tmp_path / "photo.png.aux.xml").unlink()
    page.orthophoto.setLayer(iface.addRasterLayer(str(tmp_path / "photo.png"), "Photo"))
    qtbot.waitUntil(lambda: "How wide is a pixel" in page.estimate.text(), timeout=60_000)
    assert page.widget("image_gsd").isVisible()
    page.widget("image_gsd").setValue(0.1)
    assert "on 0.16 ha" in press_map()
    page.widget("image_gsd").clear()


def test_a_folder_of_tiles_is_mapped_from_processing(iface, sample, florida, out, tmp_path):
    (tmp_path / "tiles").mkdir()
    for left in (0, 200):
        gdal.Translate(
            str(tmp_path / "tiles" / f"{left}.tif"), str(sample), srcWin=[left, 0, 200, 400]
        )
    processing.run("monocrown:map", {"INPUT": str(tmp_path / "tiles"), "OUTPUT": str(out)})
    assert area_of(out) == area_of(florida)
    assert (
        QgsRasterLayer(str(out / "orthophoto.vrt")).extent() == QgsRasterLayer(str(sample)).extent()
    )

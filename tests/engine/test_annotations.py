"""Published boxes and polygons, in `train` and in `export`."""

import json

import cv2
import numpy as np
import pandas as pd
import pytest
import shapely
from forest import TRANSFORM, grow, read_band
from hypothesis import given
from hypothesis import strategies as st

from mcrown_core import RefusalError, Reporter, run
from mcrown_core.datasets.boxes import crowns_in_boxes
from mcrown_core.datasets.plain_folder import plain_examples
from mcrown_core.geo.grid import transformed
from mcrown_core.training.dataset import TrainingDataset

FOREST = grow(260, 280, seed=2)
OUTLINES = transformed(FOREST.trees.geometry.to_numpy(), ~TRANSFORM)
BOXES, KINDS, SIZE = shapely.bounds(OUTLINES), FOREST.trees["kind"].tolist(), np.array([280, 260])
NAMES = ["oak", "pine", "dead"]


def coco(folder, polygons=False):
    annotations = [
        {
            "image_id": 7,
            "category_id": NAMES.index(kind),
            "bbox": [*box[:2], *box[2:] - box[:2]],
            "segmentation": [shapely.get_coordinates(outline).ravel().tolist()] * polygons,
        }
        for box, outline, kind in zip(BOXES, OUTLINES, KINDS, strict=True)
    ]
    document = {
        "images": [{"id": 7, "file_name": "C:\\elsewhere\\Plot.png"}],
        "categories": [{"id": n, "name": name} for n, name in enumerate(NAMES)],
        "annotations": annotations,
    }
    (folder / "instances_train2024.json").write_text(json.dumps(document))
    return folder / "instances_train2024.json"


def yolo(folder, polygons=False):
    (folder / "data.yaml").write_text("names:\n  0: oak\n  1: pine\n  2: dead\n")
    lines = []
    for box, outline, kind in zip(BOXES, OUTLINES, KINDS, strict=True):
        sized = [(box[:2] + box[2:]) / 2, box[2:] - box[:2]]
        shares = (shapely.get_coordinates(outline) if polygons else sized) / SIZE
        lines.append(" ".join(map(str, [NAMES.index(kind), *shares.ravel()])))
    (folder / "labels").mkdir()
    (folder / "labels" / "plot.txt").write_text("\n".join(lines))
    return folder / "labels" / "plot.txt"


def voc(folder):
    template = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    objects = "".join(
        f"<object><name>{kind}</name><bndbox>{template.format(*box)}</bndbox></object>"
        for box, kind in zip(BOXES, KINDS, strict=True)
    )
    (folder / "plot.xml").write_text(
        f"<annotation><filename>old.jpg</filename>{objects}</annotation>"
    )
    return folder / "plot.xml"


def deepforest(folder, polygons=False):
    table = pd.DataFrame(BOXES, columns=["xmin", "ymin", "xmax", "ymax"])
    table = pd.DataFrame({"geometry": shapely.to_wkt(OUTLINES)}) if polygons else table
    rows = table.assign(image_path="plot.png", label=KINDS).to_csv(
        index=False, sep=";", decimal=","
    )
    (folder / "boxes.csv").write_text(f"Bäume\n\n{rows}", encoding="cp1252")
    return folder / "boxes.csv"


def agreement(crowns):
    """The worst IoU of a true crown with the crown at its centre."""
    true = FOREST.patch.crowns
    pairs = (
        (true == number, crowns == crowns[int(y), int(x)])
        for number, (x, y) in enumerate((BOXES[:, :2] + BOXES[:, 2:]) / 2, start=1)
    )
    return min((a & b).sum() / (a | b).sum() for a, b in pairs)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "images").mkdir()
    cv2.imwrite(str(tmp_path / "images" / "plot.png"), FOREST.patch.rgb[..., ::-1])
    return tmp_path


@pytest.mark.parametrize(
    ("write", "options"),
    [*((write, {}) for write in (coco, yolo, voc, deepforest))]
    + [(write, {"polygons": True}) for write in (coco, yolo, deepforest)],
)
def test_each_format_gives_the_crowns_and_their_species(folder, write, options):
    write(folder, **options)
    examples = plain_examples(folder, 0.1, Reporter())
    (example,) = examples.items
    ids = examples.class_ids(example)
    codes = {entry.id: entry.code for entry in examples.legend}
    centres = ((BOXES[:, :2] + BOXES[:, 2:]) / 2).astype(int)
    assert [codes[ids[y, x]] for x, y in centres] == KINDS
    assert agreement(example.crowns(ids)) > 0.85  # a box itself would give 0.79
    assert (ids[FOREST.patch.crowns == 0] == 0).mean() > 0.95  # whole boxes would give 0.92
    assert example.split == ("train" if write is coco else "")


def test_a_folder_of_boxes_trains_and_gives_varied_scenes(folder, model):
    voc(folder)
    quick = {"steps": 2, "patch": 64, "batch": 2, "image_gsd": 0.1, "model": model}
    assert {"oak", "pine"} <= set(
        run("train", input=folder, output=folder / "m", **quick)["classes"]
    )
    examples = plain_examples(folder, 0.1, Reporter())
    dataset, widths = TrainingDataset(examples, examples.items, None, None, 192, 6), []
    for step in range(5):
        batch = dataset.draw_varied(step, np.random.default_rng(step))
        assert (batch.classes[~batch.valid] == 255).all()
        peaks = batch.centre == 1
        widths += (4 * (batch.extent[:, 0] + batch.extent[:, 2]))[peaks].tolist()
    assert min(widths) < 15 < 60 < max(widths)  # the trees themselves are 28 to 44 px wide


@pytest.mark.parametrize("form", ["layer", "voc", "csv"])
def test_export_outlines_the_trees_in_boxes(tmp_path, form):
    image = FOREST.write(tmp_path / "plot.tif")
    boxes = FOREST.trees.set_geometry(FOREST.trees.envelope).rename(columns={"kind": "species"})
    boxes.to_file(tmp_path / "boxes.gpkg")
    labels = {"layer": tmp_path / "boxes.gpkg", "voc": voc(tmp_path), "csv": deepforest(tmp_path)}
    report = run(
        "export", input=image, labels=labels[form], prior="none", output=tmp_path / "tiles"
    )
    assert report["boxes"] == len(BOXES)
    (tile,) = (tmp_path / "tiles" / "instances").iterdir()
    assert agreement(read_band(tile)[:260, :280]) > 0.85


def test_bad_annotations_are_refused_with_their_cause(folder):
    table = deepforest(folder)
    for text, cause in (
        ("image_path,xmin,ymin,xmax,ymax\nplot.png,1,2,wide,4\n", "Row 2 .* has wide where"),
        ("image_path,xmin,ymin,xmax,ymax\nplot.png,5e5,6e6,500009,6000009\n", "image's pixels"),
        ("image_path,xmin,ymin,xmax,ymax\nother.png,1,2,30,40\n", "other.png does not exist"),
    ):
        table.write_text(text)
        with pytest.raises(RefusalError, match=cause):
            plain_examples(folder, 0.1, Reporter())


@given(st.integers(0, 10**6))
def test_an_estimated_crown_stays_by_its_box_and_holds_its_centre(seed):
    rng = np.random.default_rng(seed)
    corner, size = rng.uniform(3, 30, 2), rng.uniform(8, 30, 2)
    rgb = rng.integers(0, 256, (64, 64, 3), np.uint8)
    rows, columns = np.nonzero(
        crowns := crowns_in_boxes(rgb, np.array([[*corner, *corner + size]]))
    )
    offsets = np.abs(np.column_stack([columns, rows]) + 0.5 - corner - size / 2)
    assert (offsets <= 0.6 * size + 1).all()
    assert crowns[tuple((corner + size / 2).astype(int)[::-1])] == 1

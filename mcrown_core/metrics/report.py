"""What `mcrown score` writes."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..contract.language import translatable, translated
from ..contract.legend import NO_TREE
from ..contract.outputs import Outputs
from ..contract.styles import NO_TREE_NAME, categories_style, write_style
from ..files.tables import write_csv
from ..geo.vectors import write_layer
from ..reports.pages import REPORT, write_page
from .pixels import PixelScore
from .trees import OUTCOMES, TreeScore

MATCHES = "matches.gpkg"
SCORES = "scores.csv"
SPECIES = "species-scores.csv"
CONFUSION = "confusion.csv"
FILES = (REPORT, MATCHES, SCORES, SPECIES, CONFUSION)
SPECIES_COLUMNS = (
    "species",
    "iou",
    "f1",
    "precision",
    "recall",
    "reference_pixels",
    "predicted_pixels",
)
TITLE = translatable("Scores of a map")
MEANINGS = {
    "f1": (translatable("F1"), translatable("the harmonic mean of precision and recall")),
    "precision": (
        translatable("Precision"),
        translatable("the share of the map's crowns that are hits"),
    ),
    "recall": (
        translatable("Recall"),
        translatable("the share of the reference's trees that were found"),
    ),
    "mean_iou_of_hits": (
        translatable("Mean IoU of the hits"),
        translatable("how well their outlines fit"),
    ),
    "species_right_of_hits": (
        translatable("Species right"),
        translatable("among the hits whose reference names one"),
    ),
    "condition_right_of_hits": (
        translatable("Dead or alive right"),
        translatable("among the hits, if some are dead in the reference"),
    ),
    "hits": (translatable("Hits"), ""),
    "misses": (translatable("Misses"), ""),
    "false_crowns": (translatable("False crowns"), ""),
    "reference_not_scored": (
        translatable("Reference trees not scored"),
        translatable("on an edge, outside, or unreviewed"),
    ),
    "predicted_not_scored": (translatable("Mapped crowns not scored"), ""),
    "miou": (translatable("mIoU"), translatable('the mean IoU of the species, without "no tree"')),
    "macro_f1": (translatable("Macro-F1"), translatable("the mean F1 of the same species")),
    "accuracy": (
        translatable("Overall accuracy"),
        translatable('the share of pixels that are right, with "no tree"'),
    ),
    "boundary_f1": (
        translatable("Boundary F1"),
        translatable("of the boundaries between classes, within 3 pixels"),
    ),
    "small_crown_iou": (
        translatable("Small-crown IoU"),
        translatable("the mean over the smallest quarter of the crowns"),
    ),
    "canopy_iou": (translatable("Canopy IoU"), translatable("tree or not, whatever the species")),
}


def score_outputs(folder: Path) -> Outputs:
    return Outputs(folder, "score")


def write_results(
    folder: Path,
    pixels: PixelScore | None,
    trees: TreeScore | None,
    sources: dict[str, str | None],
    warnings: list[str],
    everywhere: bool,
    boxes: bool,
) -> dict[str, Any]:
    summary: dict[str, Any] = {
        "pixels": pixels and pixels.measures(),
        "trees": trees and trees.measures(),
    }
    if pixels and not pixels.confusion[NO_TREE].any():  # it would reward calling everything a tree
        summary["pixels"]["canopy_iou"] = None
    rows = [(part, *row) for part, figures in summary.items() for row in (figures or {}).items()]
    summary["species"] = pixels.by_class() if pixels else []
    codes, confusion = (pixels.codes, pixels.confusion.tolist()) if pixels else ([], [])
    names = [NO_TREE_NAME, *codes] if pixels else []
    with score_outputs(folder).staged(dropped=[] if trees else [MATCHES]) as stage:
        page = stage / REPORT
        write_csv(page.with_name(SCORES), ("of", "measure", "value"), rows)
        by_species = ([row[name] for name in SPECIES_COLUMNS] for row in summary["species"])
        write_csv(page.with_name(SPECIES), SPECIES_COLUMNS, by_species)
        matrix = ([name, *row] for name, row in zip(names, confusion, strict=True))
        write_csv(page.with_name(CONFUSION), ("reference", *names), matrix)
        if trees:
            layer = page.with_name(MATCHES)
            write_layer(
                trees.layer(), layer, "matches", geometry_type="MultiPolygon", promote_to_multi=True
            )
            write_style(
                categories_style(
                    "outcome", [replace(each, name=translated(each.name)) for each in OUTCOMES]
                ),
                layer.with_suffix(".qml"),
            )
        write_page(
            page,
            "score.html",
            heading=TITLE,
            **summary,
            sources=sources,
            warnings=warnings,
            everywhere=everywhere,
            boxes=boxes,
            names=[translated(NO_TREE_NAME), *codes],
            confusion=confusion,
            meanings=MEANINGS,
        )
    return summary

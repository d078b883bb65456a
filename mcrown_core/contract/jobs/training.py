"""The long loop: exporting tiles, training on them, and scoring the result."""

from dataclasses import replace

from ..language import translatable
from .declaration import Job, Kind, Parameter
from .shared import BAND_CHOICE, FIELD, HEIGHTS, MODEL, ORTHOPHOTOS, REGION, RUNNING, SEED

FOLDS = 4
DEFAULT_DEPTH_MODEL = "depth-anything/Depth-Anything-V2-Small-hf"
MODULES = ("cwgla", "bicoattn", "dai", "convexmix")
LOSS_SWITCHES = {"class-loss": "classes", "dice-loss": "dice", "edge-loss": "edge"}

_PRIOR = Parameter(
    "prior",
    Kind.TEXT,
    translatable("Depth prior"),
    translatable(
        "What the network is told about the canopy's shape. By default it is the starting model's, "
        "or else canopy. The choice measured needs heights."
    ),
    advanced=True,
    choices=("canopy", "depth-anything-v2", "measured", "none"),
)
_DEPTH_MODEL = Parameter(
    "depth_model",
    Kind.TEXT,
    translatable("Depth network"),
    translatable("For the prior depth-anything-v2: a Hugging Face name, or a folder."),
    default=DEFAULT_DEPTH_MODEL,
    advanced=True,
)


def _whole(
    name: str, label: str, help: str, low: int, high: int, default: object = None
) -> Parameter:
    return Parameter(name, Kind.INTEGER, label, help, default, advanced=True, limits=(low, high))


def _switch(name: str, label: str, help: str) -> Parameter:
    return Parameter(name, Kind.FLAG, label, help, default=False, advanced=True)


EXPORT = Job(
    "export",
    translatable("Export training tiles"),
    translatable(
        "Cuts labelled crowns and their imagery into tiles, in four folds by place, also as COCO "
        "and YOLO. Only reviewed crowns count as labels. Export again into the same folder to add "
        "another orthophoto or a later round of review."
    ),
    "jobs.export:export",
    (
        ORTHOPHOTOS,
        Parameter(
            "labels",
            Kind.POLYGONS,
            translatable("Labelled crowns"),
            translatable("A reviewed crown layer, or any polygons with a species."),
            required=True,
        ),
        replace(FIELD, required=False, default="species"),
        Parameter(
            "complete",
            Kind.POLYGONS,
            translatable("Completely labelled areas"),
            translatable(
                "Polygons in which every tree has its crown, so the rest is no tree. "
                "Those marked in a review count anyway."
            ),
            advanced=True,
        ),
        _whole(
            "size",
            translatable("Tile size (pixels)"),
            translatable("By default 512, or that of the tiles already in the folder."),
            64,
            2048,
        ),
        _whole(
            "overlap",
            translatable("Overlap (pixels)"),
            translatable("How far neighbouring tiles overlap. By default they do not."),
            0,
            1024,
        ),
        Parameter(
            "gsd",
            Kind.NUMBER,
            translatable("Ground resolution (m)"),
            translatable("By default the imagery's, but no finer than 0.05."),
            advanced=True,
            limits=(0.01, 0.6),
        ),
        replace(_PRIOR, help=translatable("The prior to store in depth/. By default canopy.")),
        _DEPTH_MODEL,
        *HEIGHTS,
        BAND_CHOICE,
        *RUNNING,
        Parameter(
            "output",
            Kind.OUTPUT_FOLDER,
            translatable("Tile folder"),
            translatable("An empty folder, or a tile set to add to."),
            required=True,
        ),
    ),
)

TRAIN = Job(
    "train",
    translatable("Train a model"),
    translatable(
        "Trains MCrown on exported tiles, or on a folder of images and masks, and scores it on "
        "places that were held out. A run that was stopped goes on when it is started again."
    ),
    "jobs.train:train",
    (
        Parameter(
            "input",
            Kind.FOLDER,
            translatable("Tile folder"),
            translatable("Exported tiles, or a folder with images/ and masks/."),
            required=True,
        ),
        replace(
            MODEL,
            label=translatable("Starting model"),
            help=translatable("The model to fine-tune and to compare with: starter, or your last."),
        ),
        Parameter(
            "recipe",
            Kind.TEXT,
            translatable("Recipe"),
            translatable(
                "fine-tune is short. light trains a small network anew. general trains a starter "
                "for any forest, in hours. "
                "paper trains the paper's network for 80,000 steps, and needs a GPU."
            ),
            default="fine-tune",
            advanced=True,
            choices=("fine-tune", "light", "general", "paper"),
        ),
        _switch(
            "warm_start",
            translatable("Go on from the starting model"),
            translatable("With the recipe general: begin with its weights, and not with new ones."),
        ),
        _PRIOR,
        _DEPTH_MODEL,
        _whole("steps", translatable("Steps"), translatable("By default the recipe's."), 1, 10**7),
        _whole(
            "batch",
            translatable("Batch size"),
            translatable("The number of patches in one step of training."),
            1,
            256,
            4,
        ),
        _whole(
            "patch",
            translatable("Patch size (pixels)"),
            translatable("By default the recipe's. It is rounded to a multiple of 32."),
            64,
            2048,
        ),
        Parameter(
            "learning_rate",
            Kind.NUMBER,
            translatable("Learning rate"),
            translatable("By default the recipe's."),
            advanced=True,
            limits=(1e-6, 0.1),
        ),
        SEED,
        _whole(
            "fold",
            translatable("Held-out fold"),
            translatable("The fold to score on. With 0 all tiles are trained on, and none scored."),
            0,
            FOLDS,
            1,
        ),
        _switch(
            "cross_validate",
            translatable("Cross-validate"),
            translatable("Also hold out each other fold in turn, for a mean and a deviation."),
        ),
        Parameter(
            "classes",
            Kind.TABLE,
            translatable("Class mapping"),
            translatable("A table with the columns from and to, that merges classes into groups."),
            advanced=True,
        ),
        Parameter(
            "without",
            Kind.CHOICES,
            translatable("Leave out"),
            translatable("Modules and loss terms to switch off, for an ablation."),
            default=(),
            advanced=True,
            choices=(*MODULES, *LOSS_SWITCHES),
        ),
        _switch(
            "early_concatenation",
            translatable("Early concatenation"),
            translatable("For an ablation: the prior is a fourth band, and has no branch."),
        ),
        _switch(
            "estimate",
            translatable("Only estimate the time"),
            translatable("Say how long training would take, and stop."),
        ),
        *RUNNING,
        Parameter(
            "output",
            Kind.OUTPUT_MODEL,
            translatable("Trained model"),
            translatable("The model file to write (.safetensors)."),
            required=True,
        ),
    ),
)

SCORE = Job(
    "score",
    translatable("Score a map"),
    translatable(
        "Compares a map with reference crowns, pixel by pixel and tree by tree. Writes tables, a "
        "report, and a layer of hits, misses and false crowns. Use ground that the model did not "
        "learn from."
    ),
    "jobs.score:score",
    (
        Parameter(
            "input",
            Kind.MAP,
            translatable("Map to score"),
            translatable(
                "Predicted crowns, a species raster, a map's folder, or a labelled cloud."
            ),
            required=True,
        ),
        Parameter(
            "reference",
            Kind.MAP,
            translatable("Reference"),
            translatable(
                "The true crowns, a raster of classes, or a labelled cloud. Unreviewed crowns do "
                "not count."
            ),
            required=True,
        ),
        Parameter(
            "field",
            Kind.FIELD,
            translatable("Species field"),
            translatable(
                "The reference's field of species codes. By default species, if it has one."
            ),
        ),
        replace(
            REGION,
            label=translatable("Plots"),
            help=translatable("Polygons to score in. The reference must hold every tree there."),
        ),
        _switch(
            "boxes",
            translatable("Score as the NEON benchmark does"),
            translatable(
                "Compare the crowns' bounding boxes, count an IoU of 0.4 as a hit, and score every "
                "tree."
            ),
        ),
        RUNNING[0],
        Parameter(
            "output",
            Kind.OUTPUT_FOLDER,
            translatable("Report folder"),
            translatable("Receives report.html, the tables and matches.gpkg."),
            required=True,
        ),
    ),
)

"""Mapping an orthophoto."""

from __future__ import annotations

from contextlib import suppress

from ..language import translatable
from ..messages import Message
from ..reporting import RefusalError
from .declaration import Job, Kind, Parameter, for_panels
from .shared import BAND_CHOICE, HAND_OVER, HEIGHTS, MODEL, ORTHOPHOTO, REGION, RUNNING

CROWN_SCALES = {"smaller": 0.625, "usual": 1.0, "larger": 1.5}  # of the model's pixels
USUAL_WIDTH_M = 3.8  # of the crowns that a model finds best at a scale of 1
WIDTHS_M, SCALES = (0.5, 50), (0.4, 4.0)
CROWN_SIZE = Parameter(
    "crown_size",
    Kind.TEXT,
    translatable("Crown size"),
    translatable(
        "auto suits most forests, and keeps the size that the folder was mapped with. Otherwise give "
        "smaller, usual, larger, or the width of a typical crown in metres."
    ),
    default="auto",
)


def crown_scale(size: str) -> float | None:
    """Give the scale that a crown size stands for, or None for auto."""
    text = size.strip().casefold()
    if text in ("auto", *CROWN_SCALES):
        return CROWN_SCALES.get(text)
    with suppress(ValueError):
        width_m = float(text.removesuffix("m").replace(",", "."))
        if WIDTHS_M[0] <= width_m <= WIDTHS_M[1]:
            return round(min(max(width_m / USUAL_WIDTH_M, SCALES[0]), SCALES[1]), 2)
    raise RefusalError(Message.CROWN_SIZE, value=size, minimum=WIDTHS_M[0], maximum=WIDTHS_M[1])


MAP = Job(
    "map",
    translatable("Map crowns"),
    translatable(
        "Maps an orthophoto: a species raster, its confidence, and one polygon for each visible "
        "crown. Mapping again into the same folder replaces the predictions inside the region, "
        "and keeps every crown that a person has worked on."
    ),
    "jobs.map:map_orthophoto",
    (
        ORTHOPHOTO,
        REGION,
        MODEL,
        CROWN_SIZE,
        *HEIGHTS,
        Parameter(
            "save_depth",
            Kind.FLAG,
            translatable("Save the depth prior"),
            translatable("Also write depth.tif. It is relative, and is not tree height."),
            default=False,
            advanced=True,
        ),
        BAND_CHOICE,
        *RUNNING,
        Parameter(
            "scheduler",
            Kind.TEXT,
            translatable("Dask scheduler"),
            translatable("Its address, to share the work among several GPUs or machines."),
            advanced=True,
        ),
        HAND_OVER,
        Parameter(
            "output",
            Kind.OUTPUT_FOLDER,
            translatable("Output folder"),
            translatable("Receives species.tif, confidence.tif, crowns.gpkg and run.json."),
            required=True,
        ),
    ),
)

ESTIMATE = for_panels(
    "estimate",
    "jobs.estimate:estimate",
    ORTHOPHOTO,
    REGION,
    MODEL,
    CROWN_SIZE,
    BAND_CHOICE,
    *RUNNING,
)
DOCTOR = Job(
    "doctor",
    translatable("Diagnostics"),
    translatable("Prints the versions and the device, and tests the engine on that device."),
    "jobs.doctor:doctor",
    (
        *RUNNING[1:],
        Parameter(
            "benchmark",
            Kind.FLAG,
            translatable("Benchmark"),
            translatable("Also map generated imagery and train briefly, and print the speeds."),
            default=False,
        ),
    ),
)

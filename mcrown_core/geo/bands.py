"""Which of an image's bands are red, green and blue."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rasterio.enums import ColorInterp
from rasterio.io import DatasetReader

from ..contract.jobs import SHOWN
from ..contract.messages import Message
from ..contract.reporting import RefusalError

RGB = ("red", "green", "blue")
ALPHA = "alpha"
ANY_BANDS = (1, 2, 3)  # for a job that needs only an image's place, and no colours
# The first pattern that a name holds counts, so "red edge" and "near infrared" come before "red".
NAMES = {
    "red edge": r"red ?edge|\bre\b|红边",
    "infrared": r"infra|\b(n|sw|mw|lw|t)?ir\b|thermal|红外",
    "coastal blue": r"coastal|deep blue",
    "panchromatic": r"\bpan(chro\w*)?\b",
    ALPHA: r"\b(alpha|transparency)\b",
    "red": r"\b(red|r|rot|rojo|rouge)\b|红",
    "green": r"\b(green|g|grün|verde|vert)\b|绿",
    "blue": r"\b(blue|blau|azul|bleu)\b|^b$|蓝",  # "B 2" is only a number
}
# In nanometres: where each part of the spectrum ends, and the best middle for each colour.
SPECTRUM = {"ultraviolet": 400, "blue": 510, "green": 600, "red": 690, "red edge": 760}
IDEAL_NM = {"red": 650, "green": 550, "blue": 470}
NAME_KEYS = ("bandname", "commonname", "name", "description", "longname")
WAVELENGTH_KEYS = ("centralwavelengthum", "centralwavelength", "centerwavelength", "wavelength")


class Band(NamedTuple):
    """What a file's names and metadata say of one band. Either may be unknown."""

    colour: str | None
    wavelength_nm: float | None

    def __str__(self) -> str:
        """A description from which the same band is read again."""
        wavelength = f"{self.wavelength_nm:g} nm" if self.wavelength_nm else None
        return " ".join(filter(None, (self.colour, wavelength)))


def _wavelength_nm(values: Sequence[str], name: str) -> float | None:
    """From the metadata, or else from a name such as "475 nm", "0.475 Micrometers" or "Blue-444"."""
    in_name = re.findall(r"\d+\.?\d*(?= ?(?:nm|nano|[uµμ]m|micro))|(?<=[a-z][ _(-])\d{3}\b", name)
    numbers = [float(found[0]) for text in values if (found := re.search(r"\d+\.?\d*", text))]
    if not name.startswith("band") or re.search(r"nm|nano|[uµμ]m|micro", name):  # not "band 450"
        numbers += map(float, in_name)
    # No camera sees light of under 20 nm, so such a number is in micrometres.
    lengths = (number * 1000 if number < 20 else number for number in numbers)
    return next((length for length in lengths if length >= 350), None)


def _band(file: DatasetReader, number: int) -> Band:
    tags = file.tags(number) | file.tags(number, ns="IMAGERY")
    tags = {re.sub(r"[^a-z]", "", key.lower().split(":")[-1]): text for key, text in tags.items()}
    names = [file.descriptions[number - 1], *map(tags.get, NAME_KEYS)]
    name = " ".join(dict.fromkeys(filter(None, names))).casefold()
    words = re.sub(r"[\W\d_]+", " ", name).strip() if not re.fullmatch(r"b\W?\d+", name) else ""
    colour = next((colour for colour, pattern in NAMES.items() if re.search(pattern, words)), None)
    # A name that is a file's, as after stacking rasters, may hold any number.
    stated = [tags[key] for key in WAVELENGTH_KEYS if key in tags]
    wavelength = _wavelength_nm(stated, name if colour or re.search(r"\d ?[nuµμm]", name) else "")
    if wavelength and not colour:
        colour = next((part for part, end in SPECTRUM.items() if wavelength < end), "infrared")
    return Band(colour, wavelength)


def named_bands(file: DatasetReader) -> list[Band]:
    """Each band as its description and metadata give it. Its colour tag is not asked."""
    bands = [_band(file, number) for number in file.indexes]
    # One name on all bands, such as "red_pine_stand", says nothing of their colours.
    colours = {band.colour for band in bands} - {None, ALPHA}
    alike = len(colours) == 1 and sum(band.colour in colours for band in bands) >= 3
    return [Band(None, None)] * len(bands) if alike else bands


def alpha_band(file: DatasetReader) -> int | None:
    """GDAL tags any fourth byte band as alpha unless it is told not to, so a name counts for more."""
    bands = zip(file.indexes, named_bands(file), file.colorinterp, strict=True)
    return next((n for n, band, tag in bands if (band.colour or tag.name) == ALPHA), None)


def tagged_bands(file: DatasetReader) -> list[int]:
    """The bands that are tagged red, green and blue, or else the first three that are not alpha."""
    tags = [tag.name for tag in file.colorinterp]
    if set(RGB) <= set(tags):
        return [tags.index(colour) + 1 for colour in RGB]
    return [number for number, tag in enumerate(tags, 1) if tag != ALPHA][:3]


def _by_name(bands: list[Band]) -> list[int] | None:
    """Of several bands of one colour, the one nearest to what a colour camera sees."""
    chosen = []
    for colour, ideal in IDEAL_NM.items():
        own = [(n, band) for n, band in enumerate(bands, 1) if band.colour == colour]
        if not own:
            return None
        chosen.append(min(own, key=lambda pair: abs((pair[1].wavelength_nm or ideal) - ideal))[0])
    return chosen


def _numbers(text: str, count: int) -> list[int]:
    bands = [int(word) for word in re.findall(r"\d+", text)]
    if len(bands) != 3 or len(set(bands) & set(range(1, count + 1))) != 3:
        raise RefusalError(Message.BANDS_WRONG, value=text, count=count)
    return bands


def colour_bands(
    file: DatasetReader, path: str, choice: str = "", mapped: Sequence[int] = ()
) -> list[int]:
    """The numbers of the red, green and blue bands, from the first of these that gives them.

    1. The user's `choice`, such as "3,2,1".
    2. The bands' names and wavelengths. GDAL tags three byte bands as red, green and blue unasked,
       so names are better evidence than tags.
    3. The bands that QGIS shows, which is a `choice` that starts with SHOWN.
    4. The bands that the image was `mapped` with before.
    5. The colour tags, or else the first three bands if there are no more than four.
    """
    if len(tagged := tagged_bands(file)) < 3:
        raise RefusalError(Message.IMAGE_BANDS, path=path, count=len(tagged))
    if choice and not choice.startswith(SHOWN):
        return _numbers(choice, file.count)
    bands = named_bands(file)
    if named := _by_name(bands):
        return named
    unknown = (ColorInterp.undefined, ColorInterp.gray)
    colours = [
        band.colour or (None if tag in unknown else tag.name)
        for band, tag in zip(bands, file.colorinterp, strict=True)
    ]
    lacking = len(set(RGB) - set(colours)) > colours.count(None)
    if choice and not lacking:
        shown = _numbers(choice, file.count)
        # The usual false-colour view shows infrared, red and green as red, green and blue.
        if shown[0] in tagged or shown[1:] != tagged[:2] or not set(RGB) <= set(colours):
            return shown
    if mapped:
        return list(mapped)
    if lacking:
        listed = ", ".join(colour or "?" for colour in colours if colour != ALPHA)
        raise RefusalError(Message.BAND_MISSING, path=path, bands=listed)
    if set(RGB) <= set(colours):
        return [colours.index(colour) + 1 for colour in RGB]
    count = len(colours) - colours.count(ALPHA)
    in_order = all(colours[n - 1] in (None, colour) for n, colour in zip(tagged, RGB, strict=True))
    if count > 4 or not in_order:
        raise RefusalError(Message.BANDS_UNKNOWN, path=path, count=count)
    return tagged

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
    "blue": r"\b(blue|b|blau|azul|bleu)\b|蓝",
}
# In nanometres: where each part of the spectrum ends, and the best middle for each colour.
SPECTRUM = {"ultraviolet": 400, "blue": 510, "green": 600, "red": 690, "red edge": 760}
IDEAL_NM = {"red": 650, "green": 550, "blue": 470}
SHORTEST_NM, NUMBER = 350, r"\d+\.?\d*"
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


def _metadata(file: DatasetReader, number: int) -> dict[str, str]:
    """A band's items in lower case, under keys of letters only, without a prefix such as "XMP:"."""
    items = file.tags(number) | file.tags(number, ns="IMAGERY")
    return {re.sub(r"^.*:|[^a-z]", "", k.casefold()): text.casefold() for k, text in items.items()}


def _words(name: str) -> list[str]:
    """Without band numbers such as "B2", whose letter does not stand for blue."""
    return re.findall(r"[^\W\d_]+", re.sub(r"b\W?\d{1,2}(?!\d)", " ", name))


def _band(name: str, words: list[str], metadata: dict[str, str]) -> Band:
    text = " ".join(words)
    colour = next((colour for colour, pattern in NAMES.items() if re.search(pattern, text)), None)
    # A name gives a wavelength with its unit, as in "0.475 Micrometers", or as in "Blue-444".
    stated = [
        *(n for key in WAVELENGTH_KEYS for n in re.findall(NUMBER, metadata.get(key, ""))[:1]),
        *re.findall(NUMBER + r"(?= ?(?:[nuμ]m\b|nano|micro))", name),
        *re.findall(r"(?<![\d.])\d{3}(?!\d)", name if colour else ""),
    ]
    # No camera sees light of under 20 nm, so such a number is in micrometres.
    lengths = (number * 1000 if number < 20 else number for number in map(float, stated))
    wavelength = next((length for length in lengths if length >= SHORTEST_NM), None)
    if wavelength and not colour:
        colour = next((part for part, end in SPECTRUM.items() if wavelength < end), "infrared")
    return Band(colour, wavelength)


def named_bands(file: DatasetReader) -> list[Band]:
    """Each band as its description and metadata give it. Its colour tag is not asked."""
    metadata = [_metadata(file, number) for number in file.indexes]
    try:
        descriptions = file.descriptions
    except UnicodeDecodeError:  # rasterio reads only UTF-8
        descriptions = [None] * file.count
    names = [
        " ".join(filter(None, [description, *map(items.get, NAME_KEYS)])).casefold()
        for description, items in zip(descriptions, metadata, strict=True)
    ]
    # Words that all names share, as in "red_pine_blue" and "red_pine_green", name the flight.
    words = list(map(_words, names))
    named = [set(own) for own in words if own and own != [ALPHA]]
    shared = set.intersection(*named) if len(named) >= 3 else set()
    for own in words:
        for word in shared.intersection(own):
            own.remove(word)
    return list(map(_band, names, words, metadata))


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

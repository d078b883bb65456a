"""The headings by which the columns of a table of field stems are known, and their units."""

from ..contract.codes import plain_word
from ..files.tables import listed

_NAMES = {
    "species": (
        "species, species code, tree species, taxon id, taxon, sp, spp, sp code, spp code, "
        "scientific name, species name, latin name, Baumart, Holzart, Art, especie, espèce, "
        "essence, 树种, 树种名称, 树种代码, common name, code"
    ),
    "x": "x, point x, easting, east, utm e, utm x, x utm, x coord, Rechtswert, Ostwert, este, 横坐标",
    "y": "y, point y, northing, north, utm n, utm y, y utm, y coord, Hochwert, Nordwert, norte, 纵坐标",
    "lon": "longitude, lon, long, lng, Längengrad, longitud, 经度",
    "lat": "latitude, lat, Breitengrad, latitud, 纬度",
    "status": (
        "condition, plant status, tree status, status, vitality, health, Zustand, Vitalität, "
        "estado, 状态, 生长状况"
    ),
    "dead": "dead, is dead, tot, muerto",
    "alive": "alive, is alive, live, lebend, vivo",
    "plot": (
        "plot, plot id, plot no, plot number, plot name, Probefläche, Probekreis, Fläche, parcela, "
        "样地, 样地号"
    ),
    "id": "stem id, tree id, id, stem, tree, tag, tree no, tree number, indvd id, Nr, 编号",
    "height": "height, h, ht, tree height, total height, Höhe, Baumhöhe, altura, 树高",
    "diameter": "dbh, stem diameter, diameter, d1.3, d130, BHD, Durchmesser, dap, diámetro, 胸径",
    "girth": "gbh, girth, circumference, Umfang, cap, 胸围",
    "volume": "volume, vol, stem volume, Volumen, 材积",
    "biomass": "biomass, agb, Biomasse, biomasa, 生物量",
    "carbon": "carbon, Kohlenstoff, carbono, 碳储量",
}
_THICKNESS = {"cm": 1, "mm": 0.1, "m": 100, "in": 2.54, "inch": 2.54, "inches": 2.54}
_MASS = {"kg": 1.0, "t": 1000}
# The units that may follow a heading, each with its size in the first, which is the default.
UNITS: dict[str, dict[str, float]] = {
    "x": {"m": 1, "ft": 1},  # Coordinates are in the unit of their CRS.
    "y": {"m": 1, "ft": 1},
    "lon": {"deg": 1},
    "lat": {"deg": 1},
    "height": {"m": 1, "dm": 0.1, "cm": 0.01, "ft": 0.3048},
    "diameter": _THICKNESS,
    "girth": _THICKNESS,
    "volume": {"m3": 1, "fm": 1, "dm3": 0.001, "l": 0.001, "ft3": 0.0283168},
    "biomass": _MASS,
    "carbon": _MASS,
}
_FACTORS = {
    key: {
        plain_word(name + unit): factor
        for name in listed(names)
        for unit, factor in {"": 1, **UNITS.get(key, {})}.items()
    }
    for key, names in _NAMES.items()
}
HEADINGS = {key: list(factors) for key, factors in _FACTORS.items()}


def unit_of(key: str, heading: str) -> float:
    """What a value under this heading is multiplied by, to be in the column's default unit."""
    return _FACTORS[key][plain_word(heading)]

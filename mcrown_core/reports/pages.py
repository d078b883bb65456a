"""Filling the templates. Every value is escaped, so a user's text stays text."""

from datetime import UTC, datetime
from numbers import Integral
from pathlib import Path, PureWindowsPath

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .. import __version__
from ..contract.language import translated

REPORT = "report.html"


def _figure(value: object, places: int = 3) -> str:
    if value is None or value != value:  # NaN
        return "\N{EN DASH}"
    text = f"{value:,}" if isinstance(value, Integral) else f"{value:z,.{places}f}"
    return text.replace("-", "\N{MINUS SIGN}")


def write_page(path: Path, template: str, **values: object) -> None:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
    )
    pages.globals["tr"] = lambda text, **values: translated(text).format(**values)
    pages.filters["figure"] = _figure
    pages.filters["file_name"] = lambda path: PureWindowsPath(path).name  # It knows both slashes.
    today = datetime.now(UTC).date().isoformat()
    text = pages.get_template(template).render(version=__version__, today=today, **values)
    path.write_text(text, encoding="utf-8")

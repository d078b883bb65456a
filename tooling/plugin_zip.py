"""The plugin's zip."""

from __future__ import annotations

import configparser
import shutil
import sys
from pathlib import Path

from . import BUILD, ROOT
from .translations import compile_into

CONTENTS = (
    "__init__.py",
    "metadata.txt",
    "LICENSE",
    "README.md",
    "CHANGELOG.md",
    "docs",  # the README links to both
    "pyproject.toml",  # these two name what the set-up installs
    "constraints.txt",
    "plugin",
    "mcrown_core",
    "resources",
    "i18n",
)
MAX_BYTES = 25_000_000  # the plugin repository's limit
STAGED, DIST = BUILD / "zip", ROOT / "dist"


def stage() -> Path:
    """The plugin's folder as it is installed, under the name that QGIS imports it by."""
    folder = STAGED / "monocrown"
    shutil.rmtree(STAGED, ignore_errors=True)
    folder.mkdir(parents=True)
    for name in CONTENTS:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name,
                folder / name,
                ignore=shutil.ignore_patterns("__pycache__", ".*", "*.qm"),
            )
        else:
            shutil.copy(ROOT / name, folder)
    compile_into(folder / "i18n")
    return folder


def package() -> Path:
    """Write dist/monocrown-VERSION.zip."""
    metadata = configparser.ConfigParser()
    metadata.read(stage() / "metadata.txt", encoding="utf-8")
    name = DIST / f"monocrown-{metadata['general']['version']}"
    archive = Path(shutil.make_archive(str(name), "zip", STAGED))
    if (size := archive.stat().st_size) > MAX_BYTES:
        archive.unlink()
        sys.exit(
            f"The zip would have {size:,} bytes, and the plugin repository takes {MAX_BYTES:,}."
        )
    print(f"Wrote {archive} ({size / 1e6:.1f} MB)")
    return archive

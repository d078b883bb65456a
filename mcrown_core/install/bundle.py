"""An offline bundle: a finished set-up, copied to a folder for a computer of the same kind."""

from __future__ import annotations

import json
import platform
import shutil
import sys
from pathlib import Path

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .installer import Installer
from .machine import refuse_unsuitable

FORMAT_VERSION = 1
MANIFEST, LIBRARIES = "monocrown-bundle.json", "libraries"
COPIED = ("uv", "python", "backbones", "samples")
ASK = "import sys, sysconfig; print('%d.%d' % sys.version_info[:2], sysconfig.get_path('purelib'), sep='\\n')"


def _system() -> str:
    return f"{sys.platform} {platform.machine().lower()}"


def _environment(installer: Installer) -> tuple[str, Path]:
    """Give the version of the engine's Python, and the folder of its libraries."""
    printed = installer.run(installer.home.python, "-X", "utf8", "-c", ASK)
    version, folder = printed.splitlines()[-2:]
    return version, Path(folder)


def _copy(installer: Installer, pairs: list[tuple[Path, Path]], span: tuple[float, float]) -> None:
    """Copy folders, with links as plain files, which any memory stick can hold.

    A large file that has arrived already is kept, so an interrupted copy goes on.
    """
    pairs = [(source, target) for source, target in pairs if source.exists()]
    total = sum(
        file.stat().st_size for source, _ in pairs for file in source.rglob("*") if file.is_file()
    )
    done = 0

    def copy(source: str, target: str) -> None:
        nonlocal done
        size = Path(source).stat().st_size
        if not (Path(target).is_file() and Path(target).stat().st_size == size > 1 << 20):
            shutil.copy2(source, target)
        done += size
        installer.stage(
            Message.COPYING, span[0] + (span[1] - span[0]) * min(1, done / max(total, 1))
        )

    for source, target in pairs:
        shutil.copytree(source, target, copy_function=copy, dirs_exist_ok=True)


def prepare_bundle(installer: Installer, folder: Path) -> None:
    home = installer.home
    if folder.exists() and any(folder.iterdir()) and not (folder / MANIFEST).exists():
        raise RefusalError(Message.FOLDER_NOT_EMPTY, path=folder)
    with installer.explained():
        version, libraries = _environment(installer)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MANIFEST).write_text("{}")
        shutil.rmtree(folder / LIBRARIES, ignore_errors=True)  # an older bundle's
        parts = [(home.path / part, folder / part) for part in COPIED]
        _copy(installer, [*parts, (libraries, folder / LIBRARIES)], (0, 1))
        facts = {"format_version": FORMAT_VERSION, "system": _system(), "python": version}
        (folder / MANIFEST).write_text(json.dumps({**home.record, **facts}))


def install_bundle(installer: Installer, folder: Path) -> None:
    """Do what `Installer.install` does, from a bundle and with no network."""
    home = installer.home
    try:
        facts = json.loads((folder / MANIFEST).read_bytes())
        theirs = facts["system"], facts["requirements"], facts["format_version"]
    except (OSError, ValueError, KeyError) as error:
        raise RefusalError(Message.NOT_A_BUNDLE, path=folder) from error
    if theirs != (_system(), home.requirements, FORMAT_VERSION):
        raise RefusalError(Message.BUNDLE_UNLIKE, path=folder, system=theirs[0])
    with installer.explained():
        refuse_unsuitable()
        home.claim()
        _copy(installer, [(folder / part, home.path / part) for part in COPIED], (0, 0.1))
        for program in (home.uv, *home.path.glob("python/*/bin/*")):
            program.chmod(0o755)  # a memory stick forgets that they run
        shutil.rmtree(home.path / "env", ignore_errors=True)
        installer.make_environment(facts["python"])
        _copy(installer, [(folder / LIBRARIES, _environment(installer)[1])], (0.1, 0.85))
        home.update_record(**{name: facts.get(name) for name in ("requirements", "extras")})

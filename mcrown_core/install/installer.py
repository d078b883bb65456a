"""The steps of a set-up. Each can be repeated, so an interrupted set-up simply runs again."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from .commands import CommandError, follow
from .home import REQUIREMENTS, Home
from .machine import nvidia_cards, own_python, refuse_unsuitable, torch_backend

UV, SAMPLES = "uv==0.14.0", "deepforest==2.1.0"  # the second only for its NEON imagery
PYTHONS = ">=3.11,<3.13"  # the cloth filter has no wheels for newer ones
FLORIDA, YELLOWSTONE = "OSBS_029.tif", "2019_YELL_2_541000_4977000_image_crop.png"
NEEDED_GB = {"cpu": 3, None: 7, "cu126": 8, "cu130": 8}
MEGABYTES = {"KiB": 0.001024, "MiB": 1.048576, "GiB": 1073.741824}
PACKAGE_MIRROR, TORCH_MIRROR = "UV_DEFAULT_INDEX", "MCROWN_TORCH_INDEX"  # variables
LIBRARIES = (0.08, 0.85)  # their stretch of the progress bar


class Installer:
    def __init__(
        self, home: Home, reporter: Reporter, variables: Mapping[str, str] | None = None
    ) -> None:
        """`variables` are for uv and the engine. The reporter may raise CancelledError."""
        self.home, self._reporter = home, reporter
        self._progress = Message.GETTING_UV, 0.0
        self._variables = {
            "UV_CACHE_DIR": str(home.path / "cache"),
            "UV_HTTP_TIMEOUT": "300",
            **(os.environ if variables is None else variables),
            "UV_PYTHON_INSTALL_DIR": str(home.path / "python"),
            "UV_SYSTEM_CERTS": "1",  # a company's proxy signs with its own
            "UV_NO_PROGRESS": "1",
            "NO_COLOR": "1",
        }

    def stage(self, stage: Message, done: float) -> None:
        self._progress = stage, done
        self._reporter.progress(stage, done)

    def run(
        self,
        *command: object,
        on_line: Callable[[str], None] | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> str:
        def poll(line: str | None) -> None:
            if line and on_line:
                on_line(line)
            self._reporter.progress(*self._progress)

        return follow(command, variables or self._variables, poll)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except CommandError as error:
            raise RefusalError(Message.SET_UP_FAILED, reason=error) from error
        except OSError as error:
            raise RefusalError(
                Message.CANNOT_WRITE, path=self.home.path, reason=error.strerror
            ) from error

    def _pip(self) -> list[object]:
        """Give the command for QGIS's pip, which may exist only as the wheel inside ensurepip."""
        python = own_python()
        wheels = Path(os.__file__).parent.glob("ensurepip/_bundled/pip-*.whl")
        commands: list[list[object]] = [[python, "-m", "pip"]]
        for command in commands + [[python, wheel / "pip"] for wheel in wheels]:
            with suppress(CommandError):
                self.run(*command, "--version", variables=os.environ)
                return list(command)
        raise RefusalError(Message.NO_PIP)

    def get_uv(self) -> None:
        with suppress(CommandError):
            if UV.partition("==")[2] in self.run(self.home.uv, "--version").split():
                return
        self.stage(Message.GETTING_UV, 0)
        folder = self.home.path / "uv"
        command = [*self._pip(), "install", "--upgrade", "--no-deps", "--only-binary=:all:"]
        command += ["--target", folder, UV]
        if sys.platform == "darwin":  # under a QGIS built for Intel, pip would take an Intel uv
            command += ["--platform=macosx_14_0_arm64"]
        # This Python is QGIS's own, so it keeps QGIS's variables, and gains the proxy and the mirror.
        proxies = {k: v for k, v in self._variables.items() if k.lower().endswith("_proxy")}
        variables = {**os.environ, **proxies}
        if mirror := self._variables.get(PACKAGE_MIRROR):
            variables["PIP_INDEX_URL"] = mirror
        try:
            self.run(*command, variables=variables)
        except CommandError as error:
            if "dependencies for SOCKS" not in str(error):
                raise
            # Only this download depends on pip. uv and the engine can use such a proxy.
            direct = {name: value for name, value in variables.items() if name not in proxies}
            try:
                self.run(*command, variables=direct)
            except CommandError:
                raise RefusalError(Message.SOCKS_PROXY) from error

    def make_environment(self, pythons: str = PYTHONS) -> None:
        """Create the virtual environment, unless there is one that works.

        The Pythons in QGIS's bundles make poor environments, so uv fetches its own. On Linux the
        system's Python is tried first.
        """
        self.stage(Message.GETTING_PYTHON, 0.03)
        with suppress(CommandError):
            self.run(self.home.python, "-c", "import sqlite3, ssl")
            return
        shutil.rmtree(self.home.path / "env", ignore_errors=True)
        create = (self.home.uv, "venv", "--no-project", self.home.path / "env", "--python")
        attempts: list[tuple[object, ...]] = [
            (pythons, "--managed-python"),
            (pythons, "--no-python-downloads"),
        ]
        if sys.platform == "linux":
            suits = pythons == PYTHONS and (3, 11) <= sys.version_info < (3, 13)
            attempts = [(own_python(),)] * suits + attempts[::-1]
        self._first_that_works([(*create, *attempt) for attempt in attempts])

    def _first_that_works(
        self, commands: Sequence[Sequence[object]], on_line: Callable[[str], None] | None = None
    ) -> None:
        """Try the commands in turn. If all fail, report every error, as any may be the cause."""
        errors = []
        for command in commands:
            try:
                self.run(*command, on_line=on_line)
                return
            except CommandError as error:
                errors.append(str(error))
        raise CommandError("; ".join(dict.fromkeys(errors)))

    def _follow_downloads(self) -> Callable[[str], None]:
        sizes: dict[str, float] = {}
        done: set[str] = set()

        def on_line(line: str) -> None:
            if started := re.match(r"\s*Downloading (\S+) \(([\d.]+)([KMG]iB)\)", line):
                sizes[started[1]] = float(started[2]) * MEGABYTES[started[3]]
            elif ended := re.match(r"\s*Downloaded (\S+)", line):
                done.add(ended[1])
                have, total = sum(sizes.get(name, 0) for name in done), sum(sizes.values())
                self._reporter.note(Message.DOWNLOADED, done=f"{have:,.0f}", total=f"{total:,.0f}")
                self.stage(Message.GETTING_LIBRARIES, LIBRARIES[0] + 0.6 * have / max(total, 1))
            elif line.startswith("Installed"):
                self.stage(Message.PREPARING_LIBRARIES, 0.7)

        return on_line

    def install_libraries(self, extras: Sequence[str], options: Sequence[object] = ()) -> None:
        """Install what the environment lacks, with these extras and those that it has had before."""
        self.stage(Message.GETTING_LIBRARIES, LIBRARIES[0])
        cards, record = nvidia_cards(), self.home.record
        wanted = torch_backend(cards)
        if not record.get("requirements"):
            free = shutil.disk_usage(self.home.path).free / 1e9
            if free < NEEDED_GB[wanted]:
                sizes = {"needed": f"{1000 * NEEDED_GB[wanted]:,}", "free": f"{1000 * free:,.0f}"}
                raise RefusalError(Message.DISK_TOO_SMALL, path=self.home.path, **sizes)
        requirements, constraints = map(self.home.project.joinpath, REQUIREMENTS)
        extras = sorted({*extras, *record.get("extras", ())})
        command = [self.home.uv, "pip", "install", "--python", self.home.python, *options]
        command += ["--compile-bytecode", "-r", requirements, "-c", constraints]
        command += [f"--extra={name}" for name in extras]
        chosen = [f"--torch-backend={wanted}"]
        if mirror := self._variables.get(TORCH_MIRROR):
            chosen = [
                f"--index={mirror.rstrip('/')}/{wanted}",
                "--index-strategy=unsafe-best-match",
            ]
        if cards and self.home.torch_build not in (None, wanted):  # a card or a driver has changed
            chosen += ["--reinstall-package=torch"]
        # Where torch's own index cannot be reached, the ordinary package serves.
        commands = [[*command, *chosen]] * bool(wanted) + [command]
        self._first_that_works(commands, self._follow_downloads())
        if cards and self.home.torch_build == "cpu":
            self._reporter.warn(Message.NO_CUDA_BUILD)
        self.home.update_record(extras=extras)

    def fetch_samples(self, names: Sequence[str], folder: Path, python: Path | None = None) -> None:
        """Take these files out of the deepforest wheel. `python` may be the user's own."""
        if all((folder / name).exists() for name in names):
            return
        self.home.update_record()  # so that removing the engine also removes uv
        self.get_uv()
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            command = [self.home.uv, "pip", "install", "--python", python or self.home.python]
            self.run(*command, "--no-deps", "--only-binary=:all:", "--target", scratch, SAMPLES)
            for name in names:
                shutil.copyfile(Path(scratch, "deepforest", "data", name), Path(scratch, name))
                Path(scratch, name).replace(folder / name)

    def install(
        self, extras: Sequence[str] = (), options: Sequence[object] = (), repair: bool = False
    ) -> None:
        """Run every step. The caller then tests the engine, and calls `finish` if that works."""
        with self.explained():
            refuse_unsuitable()
            self.home.claim()
            self.get_uv()
            self.make_environment()
            self.install_libraries(extras, [*options, *["--reinstall"] * repair])
            self.home.update_record(requirements=self.home.requirements)

    def finish(self) -> None:
        shutil.rmtree(self.home.path / "cache", ignore_errors=True)
        self.home.update_record(finished=True)

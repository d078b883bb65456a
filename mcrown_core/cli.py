"""The command `mcrown`, built from the declared jobs."""

import atexit
import gc
import re
import sys
from functools import partial
from io import TextIOWrapper
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from . import __version__
from .contract.jobs import JOBS, QUOTED, Job, Kind, Parameter
from .contract.language import translated
from .contract.messages import Message
from .contract.reporting import RefusalError, Reporter
from .runner import run

NAMES = {
    Kind.FOLDER: "DIR",
    Kind.MAP: "MAP",
    Kind.CLOUD: "LAZ",
    Kind.POLYGONS: "CROWNS",
}  # of a job's input


def _option_name(parameter: Parameter) -> str:
    return "--" + parameter.name.replace("_", "-")


def with_options(text: str, job: Job) -> str:
    """Follow each setting or job that a message quotes with its name on the command line."""
    commands = {translated(each.title): f"mcrown {each.name}" for each in JOBS.values()}

    def named(quoted: re.Match[str]) -> str:
        parameter = job.labelled(quoted[1])
        name = _option_name(parameter) if parameter else commands.get(quoted[1])
        return f"{quoted[0]} ({name})" if name else quoted[0]

    return QUOTED.sub(named, text)


class TerminalReporter(Reporter):
    def __init__(self, bar: Progress, job: Job) -> None:
        self._bar, self._job, self._task = bar, job, bar.add_task("", total=1)

    def progress(self, stage: Message, done: float) -> None:
        self._bar.update(self._task, description=stage.text(), completed=done)

    def note(self, message: Message, **values: object) -> None:
        self._bar.console.out(with_options(message.text(**values), self._job), highlight=False)

    def warn(self, message: Message, **values: object) -> None:
        text = with_options(message.text(**values), self._job)
        self._bar.console.out(translated("Warning:"), text, style="yellow", highlight=False)

    def plot(self, **figures: float) -> None:
        if "miou" in figures:
            self.note(Message.VALIDATED, **figures)


def _option(parameter: Parameter) -> click.Parameter:
    if parameter.name == "input":
        several = parameter.kind is Kind.RASTERS
        name = NAMES.get(parameter.kind, "ORTHO") + "..." * several
        return click.Argument(["input"], nargs=-1 if several else 1, required=True, metavar=name)
    names = [_option_name(parameter), *["-o"] * (parameter.name == "output")]
    if parameter.kind is Kind.FLAG:
        return click.Option(names, is_flag=True, help=translated(parameter.help))
    if parameter.kind is Kind.CHOICES:  # repeated, or with commas between
        listed = f"[{','.join(parameter.choices)}]"
        return click.Option(names, multiple=True, metavar=listed, help=translated(parameter.help))
    kind = {Kind.NUMBER: float, Kind.INTEGER: int}.get(parameter.kind, str)
    return click.Option(
        names,
        type=click.Choice(parameter.choices) if parameter.choices else kind,
        required=parameter.required,
        help=translated(parameter.help)
        + (f" [default: {parameter.default}]" if parameter.default else ""),
    )


def _run(job: Job, **values: Any) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # A log file on Windows lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    console = Console()
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            run(job.name, reporter=TerminalReporter(bar, job), **values)
    except RefusalError as refusal:
        raise click.ClickException(with_options(str(refusal), job)) from refusal


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Tree crowns and species from orthophotos."""
    atexit.register(gc.freeze)  # or Python ends by searching all the libraries' objects for garbage


for _job in JOBS.values():
    if not _job.internal:
        _options = [_option(parameter) for parameter in _job.parameters if not parameter.internal]
        main.add_command(
            click.Command(
                _job.name,
                callback=partial(_run, _job),
                params=_options,
                help=translated(_job.help),
                short_help=translated(_job.title),
            )
        )

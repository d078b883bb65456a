"""How a job tells of its progress, and how it ends early."""

from __future__ import annotations

from functools import partial

from .messages import Message


class RefusalError(Exception):
    """A job that cannot be done, for a cause that the user can remedy."""

    def __init__(self, message: Message, **values: object) -> None:
        self.message = message
        self.values = {name: str(value) for name, value in values.items()}
        super().__init__(message.text(**self.values))

    def __reduce__(self) -> tuple[object, ...]:
        """Make it picklable, so that it can come back from another process."""
        return partial(RefusalError, self.message, **self.values), ()


class CancelledError(Exception):
    """The user stopped the job."""


def is_out_of_memory(error: RuntimeError) -> bool:
    """Recognise a full GPU by the error's words, as only CUDA has a class for it."""
    return "out of memory" in str(error)


class Reporter:
    """Hears a job's news, and ignores it. Any method may raise CancelledError to stop the job."""

    def progress(self, stage: Message, done: float) -> None:
        """Take the current stage, and the share of the whole job that is done, from 0 to 1."""

    def note(self, message: Message, **values: object) -> None:
        """Take a message that is worth knowing."""

    def warn(self, message: Message, **values: object) -> None:
        """Take a message about something that may spoil the result."""

    def plot(self, **figures: float) -> None:
        """Take a point of a training curve: `step` and `steps`, with `loss` or `miou`."""

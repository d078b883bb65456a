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
        """So that it can come back from another process."""
        return partial(RefusalError, self.message, **self.values), ()


class CancelledError(Exception):
    """The user stopped the job."""


def is_out_of_memory(error: RuntimeError) -> bool:
    """CUDA has its own class for this, but MPS has only these words."""
    return "out of memory" in str(error)


class Reporter:
    """Hears a job's news, and ignores it. Any method may raise CancelledError to stop the job."""

    def progress(self, stage: Message, done: float) -> None:
        """`done` runs from 0 to 1 over the whole job."""

    def note(self, message: Message, **values: object) -> None:
        """Something worth knowing."""

    def warn(self, message: Message, **values: object) -> None:
        """Something that may spoil the result."""

    def plot(self, **figures: float) -> None:
        """A point of a training curve: `step` and `steps`, with `loss` or `miou`."""

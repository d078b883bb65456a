"""Making a plan's blocks, with reading, the network, blending and outlining overlapped.

Windows run row by row across the whole width, so each is predicted once, and a striped file is
decoded once.
"""

from collections import Counter, deque
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass

from ..contract.messages import Message
from ..contract.reporting import Reporter
from ..geo.grid import Box
from ..model.architecture import STRIDE
from ..model.model import Model
from ..parallel import CORES, prefetch_in_processes
from .blend import Blender
from .blocks import BlockMaker
from .predict import GPU_READERS, Predictor, WindowReader
from .windows import Block, Plan
from .work import BlendedTile, Work

MAX_HELPERS = 8
WORTH_PROCESSES = 6  # blocks; for fewer, starting them costs more than they save


@dataclass(frozen=True)
class Mapper:
    plan: Plan
    model: Model
    reader: WindowReader
    save_depth: bool

    @property
    def _on_cpu(self) -> bool:
        return self.model.device.torch_device.type == "cpu"

    @property
    def helpers(self) -> int:
        """Processes for outlining and painting. A CPU's network leaves them little to do."""
        wanted = min(CORES, 2 if self._on_cpu else MAX_HELPERS)
        return wanted if wanted > 1 and len(self.plan.blocks) >= WORTH_PROCESSES else 0

    def _ready_blocks(
        self,
        squares: dict[Block, list[Box]],
        work: Work,
        reporter: Reporter,
        progress: Callable[[float], None],
    ) -> Generator[tuple[Block, list[Box]], None, None]:
        """Store the squares that are missing, and give each block as soon as it has all of its own."""
        needed = {square for own in squares.values() for square in own}
        over = {s: self.plan.windows_over(s) for s in needed if not work.has(BlendedTile, s)}
        windows = sorted({w for own in over.values() for w in own}, key=lambda w: (w.top, w.left))
        blender = Blender(self.model, {square: len(own) for square, own in over.items()})
        missing, waiting, left = set(over), deque(squares.items()), len(windows)
        shrunk: list[int] = []  # in another thread, which must not speak to the reporter
        predictor = Predictor(self.model, shrunk.append)
        progress(1 - left / len(self.plan.windows))
        with (
            closing(self.reader.all_of(windows, 1 if self._on_cpu else GPU_READERS)) as inputs,
            closing(predictor.batches(inputs, len(windows))) as batches,
        ):
            while waiting:
                if missing.isdisjoint(waiting[0][1]):
                    yield waiting.popleft()
                    continue
                batch = next(batches)
                for box, square in blender.add(batch).items():
                    work.put(BlendedTile, box, square)
                    missing.remove(box)
                while shrunk:
                    reporter.warn(Message.SMALLER_BATCH, count=shrunk.pop(0))
                left -= len(batch)
                progress(1 - left / len(self.plan.windows))

    def make(
        self,
        blocks: list[Block],
        work: Work,
        reporter: Reporter,
        progress: Callable[[float], None],
        helpers: int,
    ) -> None:
        model, squares = self.model, {block: self.plan.squares_of(block) for block in blocks}
        maker = BlockMaker(
            work, model.channels, STRIDE * model.gsd_m, model.card.crowns, self.save_depth
        )
        uses = Counter(square for own in squares.values() for square in own)
        # A whole row of blocks becomes ready at once, and the network must not wait for it.
        depth = max(Counter(block.core.top for block in blocks).values(), default=0) + helpers
        with (
            closing(self._ready_blocks(squares, work, reporter, progress)) as ready,
            closing(prefetch_in_processes(maker, ready, helpers, depth)) as made,
        ):
            for block in made:
                uses.subtract(squares[block])
                work.drop_squares(square for square in squares[block] if not uses[square])

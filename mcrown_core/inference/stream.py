"""Making a plan's blocks, with prediction and outlining overlapped."""

from collections import Counter, deque
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass

from ..contract.messages import Message
from ..contract.reporting import Reporter
from ..geo.grid import Box
from ..geo.heights import Heights
from ..model.model import Model
from ..parallel import CORES, prefetch_in_processes
from .blocks import BlockMaker
from .maps import BlendedTile
from .predict import Predictor
from .reader import WindowReader
from .windows import Block, Plan
from .work import Work

MAX_HELPERS = 8
WORTH_PROCESSES = 6  # blocks; for fewer, starting them costs more than they save


@dataclass(frozen=True)
class Mapper:
    plan: Plan
    model: Model
    reader: WindowReader
    heights: Heights | None
    save_depth: bool

    @property
    def helpers(self) -> int:
        """Processes for outlining and painting. A CPU's network leaves them little to do."""
        wanted = min(CORES, 2 if self.model.device.is_cpu else MAX_HELPERS)
        return wanted if wanted > 1 and len(self.plan.blocks) >= WORTH_PROCESSES else 0

    def _ready_blocks(
        self,
        tiles: dict[Block, list[Box]],
        work: Work,
        reporter: Reporter,
        progress: Callable[[float], None],
    ) -> Generator[tuple[Block, list[Box]], None, None]:
        """Store the tiles that are missing, and give each block as soon as it has all of its own."""
        needed = {tile for own in tiles.values() for tile in own}
        missing = {tile for tile in needed if not work.has(BlendedTile, tile)}
        windows = {window for tile in missing for window in self.plan.windows_over(tile)}
        share = len(windows) / len(self.plan.windows) / max(1, len(missing))  # of the map, a tile
        predictor, waiting = Predictor(self.model, self.reader), deque(tiles.items())
        batch_size = predictor.batch_size
        progress(1 - len(missing) * share)
        with closing(predictor.tiles(missing, self.plan.windows)) as blended:
            while waiting:
                if missing.isdisjoint(waiting[0][1]):
                    yield waiting.popleft()
                    continue
                box, tile = next(blended)
                work.put(BlendedTile, box, tile)
                missing.remove(box)
                if predictor.batch_size < batch_size:
                    batch_size = predictor.batch_size
                    reporter.warn(Message.SMALLER_BATCH, count=batch_size)
                progress(1 - len(missing) * share)

    def make(
        self,
        blocks: list[Block],
        work: Work,
        reporter: Reporter,
        progress: Callable[[float], None],
        helpers: int,
    ) -> Generator[Block, None, None]:
        """Store these blocks in `work`, and give each in its turn when it is there."""
        model, tiles = self.model, {block: self.plan.tiles_of(block) for block in blocks}
        maker = BlockMaker(work, model.gsd_m, model.card.crowns, self.save_depth)
        uses = Counter(tile for own in tiles.values() for tile in own)
        # A whole row of blocks becomes ready at once, and the network must not wait for it.
        depth = max(Counter(block.core.top for block in blocks).values(), default=0) + helpers
        with (
            closing(self._ready_blocks(tiles, work, reporter, progress)) as ready,
            closing(prefetch_in_processes(maker, ready, helpers, depth)) as made,
        ):
            for block in made:
                uses.subtract(tiles[block])
                work.drop_tiles(tile for tile in tiles[block] if not uses[tile])
                yield block

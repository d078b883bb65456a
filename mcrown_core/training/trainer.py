"""The training loop: AdamW on a cosine schedule, in mixed precision, with checkpoints."""

import math
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load, save
from torch import Tensor, nn

from ..files.staging import written_whole
from ..model.device import Device
from ..parallel import CORES, prefetch
from .patches import Batch

LOADER_THREADS = 8

Draw = Callable[[int, np.random.Generator], Batch]


@dataclass(frozen=True)
class Schedule:
    """The defaults are the paper's (its table 2), for batches of 4 at 512 px."""

    steps: int = 80_000
    learning_rate: float = 6e-5
    weight_decay: float = 0.01
    checkpoint_every: int = 1000
    seed: int = 0

    def rate_at(self, step: int) -> float:
        warm_up = min(1.0, (step + 1) / (0.03 * self.steps))
        return self.learning_rate * warm_up * (1 + math.cos(math.pi * step / self.steps)) / 2


class Trainer:
    """Fits the parameters of `network` that require gradients.

    Each step draws from its own seed, so a run that resumes from a checkpoint sees the same batches.
    """

    def __init__(self, network: nn.Module, schedule: Schedule, device: Device) -> None:
        self.network = network.to(device.torch_device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.schedule, self.device, self.step = schedule, device, 0
        self.parameters = [p for p in network.parameters() if p.requires_grad]
        groups: list[dict[str, object]] = [
            {"params": [p for p in self.parameters if p.ndim > 1]},
            {"params": [p for p in self.parameters if p.ndim <= 1], "weight_decay": 0.0},
        ]
        self.optimiser = torch.optim.AdamW(groups, weight_decay=schedule.weight_decay, fused=True)
        self.scaler = torch.GradScaler(device.torch_device.type, enabled=device.precision == "fp16")

    def steps(
        self, draw: Draw, loss_of: Callable[[Batch], Tensor]
    ) -> Generator[Tensor, None, None]:
        """Train to the end, and yield each step's loss. Threads draw the batches ahead."""
        on_gpu = self.device.torch_device.type == "cuda"

        def drawn(step: int) -> tuple[int, Batch]:
            random = np.random.default_rng([self.schedule.seed, step])
            seed, batch = int(random.integers(2**63)), draw(step, random)
            return seed, batch.pinned() if on_gpu else batch

        threads = 1 if self.device.torch_device.type == "cpu" else min(CORES, LOADER_THREADS)
        remaining = range(self.step, self.schedule.steps)
        with closing(prefetch(drawn, remaining, threads, 2 * threads)) as batches:
            for seed, batch in batches:
                torch.manual_seed(seed)
                loss = self._learn(batch, loss_of)
                self.step += 1
                yield loss

    @property
    def at_checkpoint(self) -> bool:
        return self.step % self.schedule.checkpoint_every == 0 or self.step == self.schedule.steps

    def run(
        self, draw: Draw, loss_of: Callable[[Batch], Tensor], checkpoint: Path
    ) -> Iterator[float]:
        """Train to the end, from `checkpoint` if it exists. Yields the mean loss at each checkpoint."""
        if checkpoint.exists():
            self.restore(checkpoint)
        losses = []
        for loss in self.steps(draw, loss_of):
            losses.append(loss)
            if self.at_checkpoint:
                self.save(checkpoint)
                self.network.eval()
                yield float(torch.stack(losses).mean())
                losses.clear()
        self.network.eval()

    def _learn(self, batch: Batch, loss_of: Callable[[Batch], Tensor]) -> Tensor:
        self.network.train()
        for group in self.optimiser.param_groups:
            group["lr"] = self.schedule.rate_at(self.step)
        with self.device.autocast():
            loss = loss_of(batch.to(self.device.torch_device))
        self.optimiser.zero_grad()
        self.scaler.scale(loss).backward()
        self.scaler.unscale_(self.optimiser)
        nn.utils.clip_grad_norm_(self.parameters, 5.0)
        self.scaler.step(self.optimiser)
        self.scaler.update()
        return loss.detach()

    def save(self, path: Path) -> None:
        frozen = {name for name, p in self.network.named_parameters() if not p.requires_grad}
        tensors = {
            f"network/{k}": v for k, v in self.network.state_dict().items() if k not in frozen
        }
        for index, moments in self.optimiser.state_dict()["state"].items():
            tensors |= {f"{index}/{name}": moment for name, moment in moments.items()}
        tensors["trainer/step"] = torch.tensor(self.step)
        with written_whole(path) as partial:
            partial.write_bytes(
                save({name: tensor.contiguous() for name, tensor in tensors.items()})
            )

    def restore(self, path: Path) -> None:
        groups: dict[str, dict[str, Tensor]] = {}
        # Tensors that map the file would keep Windows from replacing it with the next checkpoint.
        for key, tensor in load(path.read_bytes()).items():
            group, name = key.split("/")
            groups.setdefault(group, {})[name] = tensor
        self.step = int(groups.pop("trainer")["step"])
        self.network.load_state_dict(groups.pop("network"), strict=False)
        moments = {int(index): state for index, state in groups.items()}
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": moments})
        # The fused optimiser walks memory, so moments must lie in it as their parameters do.
        for parameter, state in self.optimiser.state.items():
            for name in ("exp_avg", "exp_avg_sq"):
                state[name] = torch.empty_like(parameter).copy_(state[name])

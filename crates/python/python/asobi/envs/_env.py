"""What the environments have in common."""

import operator
from abc import ABC, abstractmethod
from typing import Any, Generic, SupportsIndex, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._base import Playable
from ..options import Options

Array = NDArray[Any]
GameT = TypeVar("GameT", bound=Playable)

SEEDS = 1 << 32
#: The usual step limit, for each cell. Following one wall of a maze takes at most 4.
STEPS_PER_CELL = 20
RENDERING: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


def check_making(render_mode: str | None, options: Options) -> None:
    if render_mode not in (None, *RENDERING["render_modes"]):
        raise ValueError(f"render_mode is {render_mode!r}: use 'ansi' or 'rgb_array'")
    if "seed" in options or "daily" in options:
        raise TypeError("an environment takes its seed from reset(seed=...)")


def check_resetting(options: Options | None) -> None:
    if options:
        raise ValueError(
            f"reset takes no options, such as {next(iter(options))!r}: "
            "give the puzzle's keywords when you make the environment"
        )


def checked_steps(name: str, steps: int) -> int:
    if operator.index(steps) < 1:
        raise ValueError(f"{name} must be 1 or more")
    return steps


def rendered(game: Playable, render_mode: str | None) -> Any:
    if render_mode is None:
        return None
    return str(game) if render_mode == "ansi" else game.rgb()


class PuzzleEnv(gymnasium.Env[Array, SupportsIndex], ABC, Generic[GameT]):
    """An action that `info["action_mask"]` rules out changes nothing, and earns nothing."""

    metadata = RENDERING
    #: The game being played: for hints, pictures and saves.
    game: GameT
    #: The step at which an episode is truncated.
    step_limit: int

    def __init__(
        self, render_mode: str | None, step_limit: int | None, low: int, high: int
    ) -> None:
        self.render_mode = render_mode
        self._seed = self._steps = 0
        self.game = self._new_game(self._seed)
        seen = self._observe()
        self.observation_space = spaces.Box(low, high, seen.shape, seen.dtype.type)
        self._allowed = self._allow(seen)
        self.action_space = spaces.Discrete(self._allowed.size)
        usual = STEPS_PER_CELL * self._cells_to_visit(seen)
        self.step_limit = usual if step_limit is None else checked_steps("step_limit", step_limit)

    @abstractmethod
    def _new_game(self, seed: int) -> GameT: ...

    @abstractmethod
    def _observe(self) -> Array: ...

    @abstractmethod
    def _allow(self, seen: Array) -> NDArray[np.bool_]: ...

    @abstractmethod
    def _play(self, action: int) -> float:
        """Plays an allowed action, and gives its reward."""

    def reset(
        self, *, seed: int | None = None, options: Options | None = None
    ) -> tuple[Array, Options]:
        """Starts the puzzle of `seed`, or one from `np_random`, which `info["seed"]` tells."""
        check_resetting(options)
        super().reset(seed=seed)
        self._seed = int(self.np_random.integers(SEEDS)) if seed is None else seed % SEEDS
        self.game, self._steps = self._new_game(self._seed), 0
        return self._look()

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Options]:
        """Plays one action."""
        number = operator.index(action)
        if not 0 <= number < self._allowed.size:
            raise ValueError(f"there is no action {number}: use 0 to {self._allowed.size - 1}")
        reward = self._play(number) if self._allowed[number] else 0.0
        self._steps += 1
        seen, info = self._look()
        return seen, reward, self._is_over(), self._steps >= self.step_limit, info

    def render(self) -> Any:
        """The game as text, or as `uint8[height, width, 3]`."""
        return rendered(self.game, self.render_mode)

    def _cells_to_visit(self, seen: Array) -> int:
        return int(np.prod(seen.shape[-2:]))

    def _is_over(self) -> bool:
        return self.game.status not in ("ready", "playing")

    def _look(self) -> tuple[Array, Options]:
        seen = self._observe()
        self._allowed = self._allow(seen) & (not self._is_over())
        # Discrete.sample takes a mask of int8 alone.
        return seen, {"action_mask": self._allowed.astype(np.int8), "seed": self._seed}

"""Gymnasium environments. Importing this registers them; it needs the extra `asobi[gym]`.

>>> import gymnasium
>>> env = gymnasium.make("asobi/Mines-v0", preset="expert")
>>> observation, info = env.reset(seed=3)
>>> observation.shape, int(info["action_mask"].sum())
((16, 30), 480)
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("asobi.envs needs Gymnasium, which the extra asobi[gym] installs")
    raise

from ._course import WALKER
from ._single import ArrowsEnv, CableEnv, MazeEnv, MinesEnv
from ._vector import ArrowsVectorEnv, CableVectorEnv, MazeVectorEnv, MinesVectorEnv

__all__ = [
    "WALKER",
    "ArrowsEnv", "ArrowsVectorEnv", "CableEnv", "CableVectorEnv",
    "MazeEnv", "MazeVectorEnv", "MinesEnv", "MinesVectorEnv",
]  # fmt: skip

for _name in "Mines", "Maze", "Arrows", "Cable":
    gymnasium.register(
        f"asobi/{_name}-v0",
        f"asobi.envs:{_name}Env",
        vector_entry_point=f"asobi.envs:{_name}VectorEnv",
    )

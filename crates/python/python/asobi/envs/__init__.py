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

from ._single import WALKER, ArrowsEnv, CableEnv, MazeEnv, MinesEnv
from ._vector import MinesVectorEnv

__all__ = ["WALKER", "ArrowsEnv", "CableEnv", "MazeEnv", "MinesEnv", "MinesVectorEnv"]

gymnasium.register(
    "asobi/Mines-v0", "asobi.envs:MinesEnv", vector_entry_point="asobi.envs:MinesVectorEnv"
)
gymnasium.register("asobi/Maze-v0", "asobi.envs:MazeEnv")
gymnasium.register("asobi/Arrows-v0", "asobi.envs:ArrowsEnv")
gymnasium.register("asobi/Cable-v0", "asobi.envs:CableEnv")

"""Draws a batch of mazes, with their solutions, into mazes.png."""

import matplotlib.pyplot as plt
from matplotlib.colors import ListedColormap

from asobi import mazes

tiles = mazes.tiles(8, size="15x15", algorithm="wilson", mode="keys-2", seed=1)
ways = mazes.solutions(8, size="15x15", algorithm="wilson", mode="keys-2", seed=1)

# Floor, wall, start, goal, key, and the way.
colours = ListedColormap(["white", "#222222", "#1a9850", "#d73027", "#f2a900", "#bcd9f5"])
tiles[ways & (tiles == mazes.FLOOR)] = 5

figure, panels = plt.subplots(2, 4, figsize=(10, 5.4), layout="constrained")
for seed, (panel, maze) in enumerate(zip(panels.flat, tiles, strict=True), start=1):
    panel.imshow(maze, cmap=colours, vmin=0, vmax=5, interpolation="nearest")
    panel.set_title(f"seed {seed}")
    panel.set_axis_off()
figure.savefig("mazes.png")

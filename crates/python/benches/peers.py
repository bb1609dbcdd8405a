"""Times the package beside its peers, in CPU time on one thread: `cargo xtask bench python`."""

import struct
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import gymnasium
import ms_toollib
import numpy as np
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

import asobi.envs

ROUNDS = 5
ROWS, COLUMNS, MINES = 16, 30, 99
FIRST = (8, 15)
CENTRE = FIRST[0] * COLUMNS + FIRST[1]
#: What ms_toollib shows on a covered cell.
PEER_COVERED = 10


def each(count: int, work: Callable[[int], object]) -> Callable[[], float]:
    def timed() -> float:
        start = time.process_time()
        work(count)
        return (time.process_time() - start) / count

    return timed


def our_steps(games: int = 1024) -> float:
    """Opens each field's safe cells in reading order. A call counts while all games are going."""
    envs = gymnasium.make_vec("asobi/Mines-v0", num_envs=games, preset="expert")
    is_safe = ~asobi.mines.fields(games, "expert", seed=1, first=FIRST).reshape(games, -1)
    envs.reset(seed=1)
    _, _, ended, _, info = envs.step(np.full(games, CENTRE))
    spent, steps = 0.0, 0
    while not ended.any():
        actions = (is_safe & (info["action_mask"] == 1)).argmax(axis=1)
        start = time.process_time()
        _, _, ended, _, info = envs.step(actions)
        spent, steps = spent + time.process_time() - start, steps + games
    return spent / steps


def peer_steps(games: int = 50) -> float:
    """The same order of cells: a press, a release and a look at the board for each."""
    spent, steps = 0.0, 0
    for seed in range(1, games + 1):
        field = asobi.mines.Field("expert", seed, first=FIRST)
        game, cells = field.game(), []
        while game.status == "playing":
            is_left = (game.position == asobi.mines.COVERED) & ~field.mines
            cells.append(divmod(int(is_left.argmax()), COLUMNS))
            game.reveal(cells[-1])
        board = ms_toollib.MinesweeperBoard(game.position.tolist())
        board.step("lc", FIRST)
        board.step("lr", FIRST)
        start = time.process_time()
        for cell in cells:
            board.step("lc", cell)
            board.step("lr", cell)
            seen = board.game_board
        spent, steps = spent + time.process_time() - start, steps + len(cells)
        assert all(seen[row][column] < PEER_COVERED for row, column in cells)
    return spent / steps


def peer_mazes(count: int) -> object:
    return [BacktrackingGenerator(30, 30).generate() for _ in range(count)]


def peer_fields(count: int) -> object:
    return [ms_toollib.laymine_solvable(ROWS, COLUMNS, MINES, *FIRST) for _ in range(count)]


def expert_replay() -> bytes:
    """An EVF of a won expert game, with about as many events as a player's: 30 for each click."""
    field = asobi.mines.Field("expert", 1, first=FIRST)
    game, cells = field.game(), [FIRST]
    while game.status == "playing":
        is_left = (game.position == asobi.mines.COVERED) & ~field.mines
        cells.append(divmod(int(is_left.argmax()), COLUMNS))
        game.reveal(cells[-1])
    codes = [(2, FIRST), (3, FIRST)] + [
        (code, at) for at in cells[1:] for code in [1] * 28 + [2, 3]
    ]
    events = b"".join(
        struct.pack(">IHH", code << 24 | 10 * max(count - 1, 0), 16 * col + count % 16, 16 * row)
        for count, (code, (row, col)) in enumerate(codes)
    )
    figures = game.figures() or {}
    header = struct.pack(">5BHBHH", 3, 0x80, 0, ROWS, COLUMNS, MINES, 16, 0, figures["bbbv"])
    header += (10 * (len(codes) - 2)).to_bytes(3) + b"x\0x\0x\0x\0" + b"0\0" * 2 + b"x\0" * 2
    return header + np.packbits(field.mines).tobytes() + events + b"\xff"


FOLDER = tempfile.TemporaryDirectory()
REPLAY = Path(FOLDER.name, "expert.evf")
REPLAY.write_bytes(expert_replay())


def our_figures() -> object:
    figures = asobi.mines.Game.load(REPLAY).figures() or {}
    return [figures[name] for name in ["solved_bbbv", "zini", "human_zini", "lefts"]]


def peer_figures() -> object:
    video = ms_toollib.EvfVideo(str(REPLAY))
    video.parse()
    video.analyse()
    video.current_time = video.rtime + 1
    return [video.bbbv_solved, video.zini, video.hzini, video.left]


assert our_figures() == peer_figures()

RACES = {
    "30x30 backtracker maze": (
        each(5000, lambda count: asobi.mazes.tiles(count, "30x30", "backtracker")),
        each(20, peer_mazes),
    ),
    "no-guess expert field": (
        each(2000, lambda count: asobi.mines.fields(count, "expert", first=FIRST)),
        each(40, peer_fields),
    ),
    "expert replay, figures": (
        each(200, lambda count: [our_figures() for _ in range(count)]),
        each(20, lambda count: [peer_figures() for _ in range(count)]),
    ),
    "step on a safe cell": (our_steps, peer_steps),
}

for name, sides in RACES.items():
    ours, theirs = np.median([[side() for side in sides] for _ in range(ROUNDS)], axis=0) * 1e6
    print(f"{name:24} asobi {ours:8.2f} us   peer {theirs:9.2f} us   {theirs / ours:6.1f}x")

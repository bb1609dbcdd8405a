"""The best guess plays classic fields in the environment, from the observation alone."""

import gymnasium

import asobi.envs

GAMES = 20
env = gymnasium.make("asobi/Mines-v0", preset="intermediate", no_guess=False)
wins = 0
for seed in range(GAMES):
    position = env.reset(seed=seed)[0]
    reward, is_over = 0.0, False
    while not is_over and (best := asobi.mines.best(position, mines=40)):
        position, earned, is_over = env.step(best.cell)[:3]
        reward = float(earned)
    wins += reward > 0
print(f"won {wins} of {GAMES}")

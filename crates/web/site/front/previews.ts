// The pictures on the front page: real games, played part of the way by their own hints.

import type { MeikyuuParts } from "asobi/meikyuu.js";

import { picture } from "../common/dom.js";

export async function minesPreview(host: HTMLElement): Promise<void> {
  const { loadJirai, mountJirai } = await import("asobi/jirai.js");
  const game = (await loadJirai()).newGame({ width: 8, height: 8, mines: 12, seed: 7 });
  game.play({ kind: "reveal", cell: 27 });
  for (let hints = 0; hints < 3; hints++) {
    const [cell] = game.hint()?.safe ?? [];
    if (cell !== undefined) game.play({ kind: "reveal", cell });
  }
  for (const [cell, chance] of game.odds().entries()) {
    if (chance === 1) game.play({ kind: "mark", cell });
  }
  await mountJirai(host, { progress: game.progress(), material: "wood", controls: false });
  game.free();
}

export async function analysisPreview(host: HTMLElement): Promise<void> {
  const { loadJirai } = await import("asobi/jirai.js");
  const position = (await loadJirai()).position("#####/#32##/#212#/####3/#####", { mines: 7 });
  host.append(picture(position.svg({ odds: true })));
}

export async function mazePreview(
  host: HTMLElement,
  puzzle: string | MeikyuuParts,
  board: string,
): Promise<void> {
  const { loadMeikyuu } = await import("asobi/meikyuu.js");
  const rules = await loadMeikyuu();
  const game = rules.newGame(typeof puzzle === "string" ? puzzle : rules.design(puzzle));
  if (game.mazeGame()) game.solve();
  host.append(picture(game.svg({ board, trail: "orange" })));
  game.free();
}

export async function cablePreview(host: HTMLElement): Promise<void> {
  const { loadCable, mountCable } = await import("asobi/cable.js");
  const puzzle = { rows: 5, seed: 8 };
  const turns = (await loadCable()).solve(puzzle)?.turns ?? [];
  const board = await mountCable(host, { ...puzzle, controls: false });
  for (const { row, col, by } of turns.slice(0, -1)) board.turn(row, col, by);
}

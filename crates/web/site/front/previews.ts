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

/** A sitting cat, as pixels. */
export function cat(): ImageData | undefined {
  const context = new OffscreenCanvas(300, 300).getContext("2d");
  if (!context) return undefined;
  const body =
    "M13 2 28 14H40L55 2 58 28Q58 40 48 46Q74 56 74 84Q74 98 60 98H14Q8 98 10 90Q14 84 13 70" +
    "Q12 56 20 46Q10 40 10 28ZM21 27a4 4 0 0 0 8 0 4 4 0 0 0-8 0M39 27a4 4 0 0 0 8 0 4 4 0 0 0-8 0";
  Object.assign(context, { lineWidth: 12, lineCap: "round" }).scale(3, 3);
  context.fill(new Path2D(body), "evenodd");
  context.stroke(new Path2D("M60 92Q92 94 91 70Q90 60 85 52Q81 43 88 37"));
  return context.getImageData(0, 0, 300, 300);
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

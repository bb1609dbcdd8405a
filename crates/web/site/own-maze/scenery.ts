// A link and a save hold only a maze's cells, so its figure and end pictures are kept beside them.

import { askedIn } from "../common/link.js";
import { Saves } from "../common/saves.js";
import { fieldsOf, readQuietly, store } from "../common/storage.js";

/** What is damaged is passed over, as the maze can be played without it. */
const FORM = /^[-\d ;|]*$/;
const NAME = "own-maze-scenery";

/** Mazes of the same cells share their scenery, whatever their paths. */
export const cellsOf = (recipe: string) =>
  recipe
    .split(":")
    .filter((word, index) => index < 2 || word === "paint" || word.startsWith("mask-"))
    .join(":");

/** This visit's latest, for when nothing can be stored. */
let latest: Record<string, string> = {};

export function keptScenery(recipe: string): string | undefined {
  const scenery = { ...fieldsOf(readQuietly(NAME)), ...latest }[cellsOf(recipe)];
  return typeof scenery === "string" && FORM.test(scenery) ? scenery : undefined;
}

/** Keeps this, and that of every saved game. */
export function keepScenery(recipe: string, scenery: string): void {
  const kept = fieldsOf(readQuietly(NAME));
  const saved = new Saves("own-maze").all().map(({ link }) => cellsOf(askedIn(link).recipe ?? ""));
  latest = { [cellsOf(recipe)]: scenery };
  store(NAME, {
    ...Object.fromEntries(saved.map((cells) => [cells, kept[cells]])),
    ...latest,
  });
}

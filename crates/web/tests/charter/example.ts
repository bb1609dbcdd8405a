// The table that docs/reference/charter-game.md works through.

import type * as Entry from "asobi/charter.js";

import { importEntry } from "../support/built.js";

export const charter = await (await importEntry<typeof Entry>("charter.js")).loadCharter();

export const EXAMPLE = charter.deal("black-wreck", 4);

export const ACCORD = {
  bell: "diver",
  cargo: "owners",
  rum: "customs",
  blame: "keeper",
  parrot: "school",
  chest: "bury",
  lawyers: "herring",
};

import { loadJirai, mountJirai } from "asobi/jirai.js";
import type { Jirai, JiraiRequest, JiraiSettings } from "asobi/jirai.js";

import { say } from "./common/language.js";
import { askedIn, queryOf, randomSeed, today } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { BAD_SAVE } from "./common/notices.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle } from "./common/play-page.js";
import { savesOf } from "./common/saves.js";
import type { Save } from "./common/saves.js";
import { addOptions, presetOf } from "./mines/options.js";
import { DAILY_TITLE, GRIDS, PRESETS } from "./mines/words.js";

const SETTINGS = ["width", "height", "mines", "grid", "shape", "opening", "noGuess", "seed"];

/** The engine judges every value, so text passes for a number or a name. */
const requestOf = (asked: Asked) => ({ ...asked, first: undefined }) as JiraiRequest;

/** The first cell is part of the link, since the field depends on it. */
function linkOf(jirai: Jirai, settings: JiraiSettings, first?: number | null): string {
  const [usual, { width, height, mines, seed }] = [jirai.settings(), settings];
  const keys = ["grid", "shape", "opening", "noGuess"] as const;
  const unusual = keys.filter((key) => settings[key] !== usual[key]);
  const rest = Object.fromEntries(unusual.map((key) => [key, settings[key]]));
  return queryOf({ width, height, mines, ...rest, seed, first });
}

function dailyLink(jirai: Jirai): string {
  const { settings, first } = jirai.daily(today());
  return linkOf(jirai, settings, first);
}

function linkTo(jirai: Jirai, asked: Asked): string {
  if ("daily" in asked) return dailyLink(jirai);
  const settings = jirai.settings(requestOf({ seed: randomSeed(), ...asked }));
  if (asked.first === undefined) return linkOf(jirai, settings);
  const first = /^\d+$/.test(asked.first) ? Number(asked.first) : NaN;
  // A mark needs no deal, and the engine refuses one that is off the field.
  const trial = jirai.newGame(settings);
  try {
    trial.play({ kind: "mark", cell: first });
  } finally {
    trial.free();
  }
  return linkOf(jirai, settings, first);
}

function checked(jirai: Jirai, save: Save, asked: Asked): Save {
  jirai.replay(save.progress, { settings: requestOf(asked) }).free();
  return save;
}

function titleOf(jirai: Jirai, settings: JiraiSettings): string {
  const { width, height, mines, grid } = settings;
  const preset = presetOf(jirai, settings);
  const size = `${width}×${height} · ${say(`${mines} mines`, `地雷${mines}個`)}`;
  return (preset ? PRESETS[preset] : size) + (grid === "square" ? "" : ` · ${GRIDS[grid]}`);
}

async function setUp(page: PlayPage): Promise<Puzzle> {
  const jirai = await loadJirai();
  const board = await mountJirai(page.host, { onChange: () => page.changed() });
  const shown = () => board.game().settings ?? jirai.settings();
  const another = (change: Asked, isExact = false) => {
    const like = { ...askedIn(linkOf(jirai, shown())), seed: randomSeed() };
    // Not every grid, shape and size go together; then what was just chosen wins.
    const plain = { ...like, grid: "square", shape: "rectangle" };
    const fallbacks = isExact ? [] : [{ ...plain, ...change }, change];
    page.choose({ ...like, ...change }, ...fallbacks);
  };
  const showSettings = addOptions(page, jirai, board, another);
  const next = page.action("plus", say("New", "新しく"), () => another({}));

  // The clock runs between moves too. A game that another tab has played on is left as it is.
  document.addEventListener("visibilitychange", () => {
    const isLatest = savesOf("mines")[0]?.progress === board.progress();
    if (document.hidden && isLatest) page.changed();
  });

  return {
    keys: [...SETTINGS, "preset", "first", "daily"],
    linkTo: (asked) => linkTo(jirai, asked),
    load(asked, save) {
      // The board would tell of a bad save too, but only until the first cell is opened.
      const resumed = save && page.notices.attempt(BAD_SAVE, () => checked(jirai, save, asked));
      board.load(requestOf(asked), resumed?.progress, resumed?.seconds);
      if (!resumed && asked.first !== undefined) void board.play(Number(asked.first));
      showSettings(shown());
    },
    save() {
      const { status, first, seconds } = board.game();
      const link = linkOf(jirai, shown(), first);
      next.classList.toggle("primary", status === "won" || status === "lost");
      const title = link === dailyLink(jirai) ? DAILY_TITLE : titleOf(jirai, shown());
      return { link, title, progress: board.progress(), isUnderWay: status === "playing", seconds };
    },
  };
}

await new PlayPage("mines", "jirai").run(setUp);

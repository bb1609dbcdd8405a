import { loadJirai, mountJirai } from "asobi/jirai.js";
import type { Jirai, JiraiRequest, JiraiSettings, JiraiState } from "asobi/jirai.js";

import { using } from "../ts/shared/boundary.js";
import { withFault } from "../ts/shared/errors.js";
import { listed, say } from "./common/language.js";
import { askedIn, queryOf, randomSeed, today } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle, Standing } from "./common/puzzle.js";
import type { Saves } from "./common/saves.js";
import { addOptions, presetOf } from "./mines/options.js";
import { DAILY_NOUN, GRIDS, PRESETS, RULES, SHAPES } from "./mines/words.js";

const SETTINGS = ["width", "height", "mines", "grid", "shape", "opening", "noGuess", "seed"];
const STAGES = { ready: "fresh", playing: "underWay", won: "won", lost: "lost" } as const;

/** The engine judges every value, so text passes for a number or a name. */
const requestOf = (asked: Asked) =>
  Object.fromEntries(Object.entries(asked).filter(([key]) => key !== "first")) as JiraiRequest;

function firstOf({ first }: Asked): number | undefined {
  if (first === undefined) return undefined;
  if (/^\d{1,9}$/.test(first)) return Number(first);
  throw withFault("first", `first must be a cell's number, not ${first}`);
}

/** The first cell is part of the link, since the field depends on it. */
function linkOf(jirai: Jirai, settings: JiraiSettings, first?: number | null): string {
  const [usual, { width, height, mines, seed }] = [jirai.settings(), settings];
  const keys = ["grid", "shape", "opening", "noGuess"] as const;
  const unusual = keys.filter((key) => settings[key] !== usual[key]);
  const rest = Object.fromEntries(unusual.map((key) => [key, settings[key]]));
  return queryOf({ width, height, mines, ...rest, seed, first });
}

function dailyLink(jirai: Jirai, day: string): string {
  const { settings, first } = jirai.daily(day);
  return linkOf(jirai, settings, first);
}

function linkTo(jirai: Jirai, saves: Saves, asked: Asked): string {
  if ("daily" in asked) return dailyLink(jirai, today());
  const settings = jirai.settings(requestOf({ seed: randomSeed(), ...asked }));
  // A link that was taken before the first move leads back to the game that came of it.
  const open = `${linkOf(jirai, settings)}&first=`;
  const begun = saves.all().find(({ link }) => link.startsWith(open));
  const first = firstOf(asked) ?? (begun && firstOf(askedIn(begun.link)));
  // What cannot be dealt is refused now, and not at the first tap.
  jirai.deal(settings, { first });
  return linkOf(jirai, settings, first);
}

function nameOf(jirai: Jirai, settings: JiraiSettings): string {
  const { width, height, mines, grid, shape } = settings;
  const preset = presetOf(jirai, settings);
  const size = `${width}×${height} · ${say(`${mines} mines`, `地雷${mines}個`)}`;
  return listed(
    preset ? PRESETS[preset] : size,
    grid !== "square" && GRIDS[grid],
    shape !== "rectangle" && SHAPES[shape],
    settings.opening === "safe" && say("small opening", "最初の1マスだけ安全"),
    !settings.noGuess && say("may need guesses", "運が必要かも"),
  );
}

/** `done` is the share of the safe cells that are open, in percent. */
function standingOf({ status, rows, safeLeft }: JiraiState): Standing {
  const open = rows.join("").replace(/\D/g, "").length;
  return { stage: STAGES[status], done: Math.floor((100 * open) / (open + safeLeft)) };
}

async function setUp(page: PlayPage): Promise<Puzzle> {
  const jirai = await loadJirai();
  const board = await mountJirai(page.host, { onChange: () => page.changed() });
  const shown = () => board.game().settings ?? jirai.settings();
  const like = () => ({ ...askedIn(linkOf(jirai, shown())), seed: randomSeed() });
  const showSettings = addOptions(page, jirai, board, like);
  page.offerNext("plus", say("New", "新しく"), () => page.choose(like()));

  return {
    keys: [...SETTINGS, "preset", "first", "daily"],
    board,
    rules: RULES,
    dailies: [{ id: "mines", noun: DAILY_NOUN, linkOn: (day) => dailyLink(jirai, day) }],
    linkTo: (asked) => linkTo(jirai, page.saves, asked),
    nameOf: (asked) => nameOf(jirai, jirai.settings(requestOf(asked))),
    worded: (percent) => say(`${percent}% open`, `${percent}%完了`),
    replay: (asked, progress) =>
      using(jirai.replay(progress, { settings: requestOf(asked) }), (it) => standingOf(it.state())),
    load(asked, { progress, seconds, wasSeen }) {
      const field = { settings: requestOf(asked), first: firstOf(asked), helped: wasSeen };
      board.load(field, progress, seconds);
      showSettings(shown());
    },
    game() {
      const state = board.game();
      const { first, seconds, helped } = state;
      const link = linkOf(jirai, shown(), first);
      return { ...standingOf(state), link, progress: board.progress(), seconds, helped };
    },
    beforeSharing() {
      if (board.game().first === null) board.load({ settings: shown(), first: "centre" });
    },
  };
}

await new PlayPage("mines", "jirai").run(setUp);

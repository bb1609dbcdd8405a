import { loadJirai, mountJirai } from "asobi/jirai.js";
import type { Jirai, JiraiHandle, JiraiSettings, JiraiState } from "asobi/jirai.js";

import { FAULTS } from "../ts/mines/lines.js";
import { using } from "../ts/shared/boundary.js";
import { fragmentOf, gameFile } from "./analyse/address.js";
import { language, listed } from "./common/language.js";
import { askedIn, randomSeed, today, withLanguage } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle, Standing } from "./common/puzzle.js";
import type { Saves } from "./common/saves.js";
import { COMMON } from "./common/words.js";
import { firstOf, linkOf, requestOf } from "./mines/link.js";
import { addOptions, presetOf } from "./mines/options.js";
import { Seeker } from "./mines/seeker.js";
import { WORDS } from "./mines/words.js";

const SETTINGS = [
  "width",
  "height",
  "mines",
  "grid",
  "shape",
  "mask",
  "opening",
  "noGuess",
  "seed",
];
const STAGES = { ready: "fresh", playing: "underWay", won: "won", lost: "lost" } as const;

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
  const size = `${width}×${height} · ${WORDS.mineCount(mines)}`;
  return listed(
    preset ? WORDS.presets[preset] : size,
    grid !== "square" && WORDS.grids[grid],
    shape !== "rectangle" && WORDS.shapes[shape],
    settings.mask && WORDS.ownOutline,
    settings.opening === "safe" && WORDS.smallOpening,
    !settings.noGuess && WORDS.mayNeedGuesses,
  );
}

/** `done` is the share of the safe cells that are open, in percent. */
function standingOf({ status, rows, safeLeft }: JiraiState): Standing {
  const open = rows.join("").replace(/\D/g, "").length;
  return { stage: STAGES[status], done: Math.floor((100 * open) / (open + safeLeft)) };
}

/** Takes the game to the analysis page. One that is under way is helped by that. */
async function analyse(jirai: Jirai, board: JiraiHandle): Promise<void> {
  const { status, settings, first, exactSeconds } = board.game();
  if (status === "playing" && settings) {
    const helped = using(jirai.replay(board.progress()), (game) => {
      game.noteHelp();
      return game.progress();
    });
    board.load({ settings, first: first ?? undefined }, helped, exactSeconds);
  }
  const fragment = status === "ready" ? "" : fragmentOf(await gameFile(board.progress()));
  location.assign(withLanguage("analyse.html") + fragment);
}

async function setUp(page: PlayPage): Promise<Puzzle> {
  const jirai = await loadJirai();
  const board = await mountJirai(page.host, { onChange: () => page.changed() });
  const shown = () => board.game().settings ?? jirai.settings();
  const seeker = new Seeker(page, jirai, shown);
  const showSettings = addOptions(page, jirai, board, seeker);
  const another = () => void seeker.open({ ...seeker.like(), ...seeker.filter });
  page.offerNext("plus", COMMON.another, another);
  page.addAction("analyse", WORDS.analyse, () => void analyse(jirai, board));

  return {
    keys: [...SETTINGS, "preset", "first", "daily"],
    board,
    rules: Object.values(WORDS.rules),
    dailies: [{ id: "mines", noun: WORDS.dailyNoun, linkOn: (day) => dailyLink(jirai, day) }],
    linkTo: (asked) => linkTo(jirai, page.saves, asked),
    nameOf: (asked) => nameOf(jirai, jirai.settings(requestOf(asked))),
    worded: (percent) => WORDS.shareOpen(percent),
    replay: (asked, progress) =>
      using(jirai.replay(progress, { settings: requestOf(asked) }), (it) => standingOf(it.state())),
    load(asked, { progress, seconds, wasSeen }) {
      const field = { settings: requestOf(asked), first: firstOf(asked), helped: wasSeen };
      board.load(field, progress, seconds);
    },
    showChoices: () => showSettings(shown()),
    game() {
      const state = board.game();
      const { first, exactSeconds: seconds, helped } = state;
      const link = linkOf(jirai, shown(), first);
      return { ...standingOf(state), link, progress: board.progress(), seconds, helped };
    },
    beforeSharing() {
      if (board.game().first === null) board.load({ settings: shown(), first: "centre" });
    },
  };
}

await new PlayPage("mines", "jirai", FAULTS[language]).run(setUp);

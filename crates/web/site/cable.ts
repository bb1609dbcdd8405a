import { loadCable, mountCable } from "asobi/cable.js";
import type { CableChoice, CableLevel, CableState } from "asobi/cable.js";

import { FAULTS } from "../ts/cable/lines.js";
import { using } from "../ts/shared/boundary.js";
import { WORDS } from "./cable/words.js";
import { card, chips, fill, foldedCard, form, typedIn } from "./common/controls.js";
import { dropOtherSeed, numberField, seedField, valuesOf } from "./common/controls.js";
import { h } from "./common/dom.js";
import { language } from "./common/language.js";
import { queryOf, randomSeed, today } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle, Standing } from "./common/puzzle.js";
import { COMMON } from "./common/words.js";

const SIZES = { "5": "5×5", "6": "6×6", "8": "8×8", "10": "10×10", "12": "12×12", "16": "16×16" };
/** The least side of an expert level. */
const EXPERT_SIDE = 6;
const DAILY = { rows: "8", cols: "8", difficulty: "hard" };

const settingsOf = ({ rows, cols, origin }: CableLevel) => ({
  rows: String(rows),
  cols: String(cols),
  difficulty: origin?.difficulty ?? "medium",
  seed: String(origin?.seed),
});

/** The engine judges every value, so text passes for a number or a name. */
const choiceOf = (asked: Asked) => asked as CableChoice;

const standingOf = ({ status, moves, locked }: CableState): Standing => ({
  stage: status === "solved" ? "won" : moves + locked.length > 0 ? "underWay" : "fresh",
  done: moves,
});

async function setUp(page: PlayPage): Promise<Puzzle> {
  const cable = await loadCable();
  const board = await mountCable(page.host, { onChange: () => page.changed() });
  const shown = () => settingsOf(board.level());
  const another = (change: Asked = {}) =>
    page.choose({ ...shown(), seed: randomSeed(), ...change });
  const daily = (day = today()) => ({ ...DAILY, seed: String(cable.dailySeed(day)) });

  const sizes = chips(COMMON.size, SIZES, (side) => {
    const isTooSmall = Number(side) < EXPERT_SIDE && shown().difficulty === "expert";
    another({ rows: side, cols: side, ...(isTooSmall && { difficulty: "hard" }) });
  });
  const difficulties = chips(COMMON.difficulty, COMMON.difficulties, (difficulty) => {
    const wanted = { ...shown(), ...typedIn(custom), difficulty, seed: randomSeed() };
    for (const side of difficulty === "expert" ? (["rows", "cols"] as const) : []) {
      if (Number(wanted[side]) < EXPERT_SIDE) wanted[side] = String(EXPERT_SIDE);
    }
    another(wanted);
  });
  const sides = [numberField(WORDS.rows, "rows"), numberField(WORDS.columns, "cols")];
  const custom = form(COMMON.play, another, h("div.fields", {}, ...sides, seedField()));
  const playDaily = h(
    "button.row",
    { onclick: () => page.choose(daily()) },
    COMMON.todays(WORDS.dailyNoun),
  );
  page.addOptions(
    card(WORDS.newLevel, sizes.element, difficulties.element, playDaily),
    foldedCard(WORDS.ownSize, custom),
  );
  page.offerNext("plus", COMMON.another, () => another());

  return {
    keys: ["rows", "cols", "difficulty", "seed", "daily"],
    board,
    rules: Object.values(WORDS.rules),
    dailies: [{ id: "cable", noun: WORDS.dailyNoun, linkOn: (day) => queryOf(daily(day)) }],
    linkTo(asked) {
      const first = Object.keys(asked).length === 0 && { difficulty: "easy", seed: randomSeed() };
      const wanted = "daily" in asked ? daily() : first || asked;
      return queryOf(settingsOf(cable.build(choiceOf(wanted))));
    },
    nameOf(asked) {
      const { rows = 0, cols = 0, difficulty = "medium" } = choiceOf(asked);
      return `${rows}×${cols} · ${COMMON.difficulties[difficulty]}`;
    },
    worded: COMMON.moves,
    replay: (asked, progress) =>
      using(cable.replay(progress, choiceOf(asked)), (game) => standingOf(game.state())),
    load: (asked, { progress }) => board.load(choiceOf(asked), progress),
    showChoices() {
      const { rows, cols, difficulty, seed } = shown();
      sizes.show(valuesOf(SIZES).find((side) => side === rows && side === cols));
      difficulties.show(difficulty);
      fill(custom, { rows, cols });
      dropOtherSeed(custom, seed);
    },
    game: () => ({
      ...standingOf(board.game()),
      link: queryOf(shown()),
      progress: board.progress(),
    }),
  };
}

await new PlayPage("cable", "cable", FAULTS[language]).run(setUp);

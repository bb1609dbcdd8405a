import { loadCable, mountCable } from "asobi/cable.js";
import type { CableChoice, CableLevel, CableState } from "asobi/cable.js";

import { using } from "../ts/shared/boundary.js";
import { card, chips, fill, foldedCard, form, typedIn } from "./common/controls.js";
import { numberField, seedField, valuesOf } from "./common/controls.js";
import { todays } from "./common/dailies.js";
import { h } from "./common/dom.js";
import { movesOf, say } from "./common/language.js";
import { queryOf, randomSeed, today } from "./common/link.js";
import type { Asked } from "./common/link.js";
import { PlayPage } from "./common/play-page.js";
import type { Puzzle, Standing } from "./common/puzzle.js";

const SIZES = { "5": "5×5", "6": "6×6", "8": "8×8", "10": "10×10", "12": "12×12", "16": "16×16" };
const DIFFICULTIES = {
  easy: say("Easy", "やさしい"),
  medium: say("Medium", "ふつう"),
  hard: say("Hard", "むずかしい"),
  expert: say("Expert", "エキスパート"),
};
/** The least side of an expert level. */
const EXPERT_SIDE = 6;
const DAILY = { rows: "8", cols: "8", difficulty: "hard" };
const DAILY_NOUN = say("level", "問題");

const RULES = [
  say(
    "Tap a tile to turn it clockwise. A long press or a right click turns it back.",
    "タイルをタップすると時計回りに回ります。長押しか右クリックなら逆回りです。",
  ),
  say(
    "Each cable enters at the bottom and must leave at its own arrow at the top. It lights up as far as it reaches.",
    "ケーブルは下から入り、上にある同じ色の矢印から出ます。つながったところまで光ります。",
  ),
  say(
    "Some tiles carry both colours, and turning one moves both. Loose ends do no harm.",
    "2色が通るタイルは、回すと両方が動きます。使わないタイルや余った端があってもかまいません。",
  ),
  say("Every level has exactly one way through.", "どの問題も、正しい道筋は1通りだけです。"),
  say(
    "On Expert, each cable has several ways, and only one pair of them fits together. Lock the tiles that you are sure of.",
    "エキスパートでは、どちらのケーブルにも道筋がいくつもありますが、両立するのは1組だけです。確かなタイルは「固定」しておきましょう。",
  ),
];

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

  const sizes = chips(say("Size", "大きさ"), SIZES, (side) => {
    const isTooSmall = Number(side) < EXPERT_SIDE && shown().difficulty === "expert";
    another({ rows: side, cols: side, ...(isTooSmall && { difficulty: "hard" }) });
  });
  const difficulties = chips(say("Difficulty", "難しさ"), DIFFICULTIES, (difficulty) => {
    const wanted = { ...shown(), ...typedIn(custom), difficulty, seed: randomSeed() };
    for (const side of difficulty === "expert" ? (["rows", "cols"] as const) : []) {
      if (Number(wanted[side]) < EXPERT_SIDE) wanted[side] = String(EXPERT_SIDE);
    }
    another(wanted);
  });
  const sides = [numberField(say("Rows", "行"), "rows"), numberField(say("Columns", "列"), "cols")];
  const custom = form(say("Play", "遊ぶ"), another, h("div.fields", {}, ...sides, seedField()));
  const playDaily = h("button.row", { onclick: () => page.choose(daily()) }, todays(DAILY_NOUN));
  page.addOptions(
    card(say("New level", "新しい問題"), sizes.element, difficulties.element, playDaily),
    foldedCard(say("Your own size", "大きさを決める"), custom),
  );
  page.offerNext("plus", say("New", "新しく"), () => another());

  return {
    keys: ["rows", "cols", "difficulty", "seed", "daily"],
    board,
    rules: RULES,
    dailies: [{ id: "cable", noun: DAILY_NOUN, linkOn: (day) => queryOf(daily(day)) }],
    linkTo(asked) {
      const first = Object.keys(asked).length === 0 && { difficulty: "easy", seed: randomSeed() };
      const wanted = "daily" in asked ? daily() : first || asked;
      return queryOf(settingsOf(cable.build(choiceOf(wanted))));
    },
    nameOf(asked) {
      const { rows = 0, cols = 0, difficulty = "medium" } = choiceOf(asked);
      return `${rows}×${cols} · ${DIFFICULTIES[difficulty]}`;
    },
    worded: movesOf,
    replay: (asked, progress) =>
      using(cable.replay(progress, choiceOf(asked)), (game) => standingOf(game.state())),
    load(asked, { progress }) {
      board.load(choiceOf(asked), progress);
      const { rows, cols, difficulty } = shown();
      sizes.show(valuesOf(SIZES).find((side) => side === rows && side === cols));
      difficulties.show(difficulty);
      fill(custom, { rows, cols });
    },
    game: () => ({
      ...standingOf(board.game()),
      link: queryOf(shown()),
      progress: board.progress(),
    }),
  };
}

await new PlayPage("cable", "cable").run(setUp);

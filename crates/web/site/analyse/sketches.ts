// What is shown of a position, and of a pencil puzzle.

import type { Jirai, JiraiBest, JiraiDiagram, JiraiPosition, JiraiSolution } from "asobi/jirai.js";

import { language, listed } from "../common/language.js";
import type { Sketch } from "./address.js";
import { cellsOf, reasonOf } from "./desk.js";
import type { Desk } from "./desk.js";
import type { Mark } from "./sheet.js";
import { WORDS } from "./words.js";

/** Time to read a step, when a solution is played through. */
const SECONDS_A_STEP = 4;
const FIRST_SENTENCE = /^.*?[.。]/;

/** It throws for rows that are no position. */
export const positionOf = (jirai: Jirai, { rows, grid, mines }: Sketch) =>
  jirai.position(rows, { grid, mines: mines ?? undefined });

const marked = (cells: number[], mark: Mark) => new Map(cells.map((cell) => [cell, mark]));

export interface View {
  step?: number | undefined;
  /** The field is not scrolled to what is said of it, as it is being painted on. */
  staysPut?: boolean;
}

export function showSketch(desk: Desk, sketch: Sketch, view: View = {}): void {
  const position = positionOf(desk.jirai, sketch);
  desk.searches.cancel();
  if (sketch.kind === "paper") showPaper(desk, sketch, position, view);
  else showPosition(desk, sketch, position, view);
}

function showPosition(desk: Desk, { mines }: Sketch, position: JiraiPosition, view: View): void {
  const fail = (error: unknown) => showTrouble(desk, position, error, view);
  const draw = (best?: JiraiBest | null) => {
    const guess = best && best.safety < 1 ? [best.cell] : [];
    // A hint shows its own safe cells.
    const target = desk.shows("hint") ? guess[0] : best?.cell;
    const { diagram, hint } = desk.advise(position, mines !== null, target);
    const proved = diagram.cells.find(({ cell }) => cell === hint?.safe[0]);
    const named = [...cellsOf(hint), ...(best && !proved ? [best.cell] : [])];
    desk.sheet.show(diagram, undefined, named);
    if (!view.staysPut) desk.sheet.bringIntoSight(named);
    let bestText = best === undefined ? WORDS.thinking : (best?.text ?? WORDS.nothingLeft);
    // All safe cells are equally good, so the one to name is the one with a proof.
    if (best?.safety === 1 && proved) {
      bestText = bestText.replace(FIRST_SENTENCE, WORDS.openProved(proved.row + 1, proved.col + 1));
    }
    desk.say(
      ["best", mines === null ? WORDS.needsTotal : bestText],
      ["hint", desk.shows("hint") && (hint?.text ?? WORDS.noProof)],
    );
  };
  desk.timeline.set();
  try {
    draw();
    if (mines !== null) desk.searches.ask(() => position.best({ language }), draw, fail);
  } catch (error) {
    fail(error);
  }
}

function showTrouble(desk: Desk, position: JiraiPosition, error: unknown, view: View): void {
  const clash = position.clash();
  const clues = clash && !clash.room ? clash.clues : [];
  desk.timeline.set();
  desk.sheet.show(position.diagram({ language }), marked(clues, "clash"));
  if (!view.staysPut) desk.sheet.bringIntoSight(clues);
  if (!clash) desk.say(["trouble", WORDS.failed(reasonOf(error))]);
  else if (clash.room) desk.say(["trouble", WORDS.wrongTotal(clash.total ?? 0, ...clash.room)]);
  else desk.say(["trouble", WORDS.clash(clues.length, clash.total)]);
}

function showPaper(desk: Desk, sketch: Sketch, position: JiraiPosition, view: View): void {
  const { rows, grid, mines } = sketch;
  const diagram = position.diagram({ language });
  const walk = (solution: JiraiSolution) => {
    const { steps } = solution;
    const course = {
      times: steps.map((_, index) => (index + 1) * SECONDS_A_STEP),
      marks: new Map<number, string>(),
      name: (place: number) =>
        place < steps.length ? WORDS.step(place + 1, steps.length) : WORDS.notes.solution,
      show: (place: number) => showStep(desk, diagram, solution, place),
    };
    desk.timeline.set(course, view.step);
  };
  desk.timeline.pause();
  desk.sheet.show(diagram);
  desk.say(["solution", WORDS.thinking]);
  const puzzle = rows.map((row) => row.replace(/[F?]/g, "#"));
  const options = { grid, mines: mines ?? undefined, language, steps: true };
  const fail = (error: unknown) => showTrouble(desk, position, error, view);
  desk.searches.ask(() => desk.jirai.solve(puzzle, options), walk, fail);
}

function showStep(desk: Desk, puzzle: JiraiDiagram, solution: JiraiSolution, place: number): void {
  const { steps, solutions, mines, doubt, clash, svg, text } = solution;
  const step = steps[place];
  const told = (knownOf: (cell: number) => string | false | undefined) => ({
    ...puzzle,
    cells: puzzle.cells.map((it) => ({ ...it, label: listed(it.label, knownOf(it.cell)) })),
  });
  if (step) {
    const known = step.rows.join("");
    const words: Record<string, string> = { F: WORDS.provedMine, ".": WORDS.provedSafe };
    desk.showHint(
      told((cell) => words[known[cell] ?? ""]),
      step,
    );
    desk.say(["step", step.text]);
    return;
  }
  const diagram = told(
    (cell) => mines?.includes(cell) && !doubt.includes(cell) && WORDS.provedMine,
  );
  const marks = new Map([...marked(doubt, "doubt"), ...marked(clash, "clash")]);
  desk.sheet.show({ ...diagram, svg }, marks, [...marks.keys()]);
  const advice = steps.length > 0 ? `\n${WORDS.walkThrough}` : "";
  desk.say([solutions === 0 ? "trouble" : "solution", text + advice]);
}

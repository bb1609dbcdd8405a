import assert from "node:assert/strict";
import { test } from "node:test";

import type { MeikyuuParts } from "asobi/meikyuu.js";

import { browserTest } from "../support/browser.js";
import { built, headOf, middles, openBoard, rules, STILL, types } from "./player.js";

type Pixel = [red: number, green: number, blue: number, alpha: number];

const SIGNS = "######..\n##..##..\n######.#";

/** `SIGNS` as a picture, a pixel for each. */
function pictureOf(inside: Pixel, outside: Pixel) {
  const pixels = Array.from(SIGNS.replaceAll("\n", ""), (sign) =>
    sign === "#" ? inside : outside,
  );
  return { width: 8, data: Uint8ClampedArray.from(pixels.flat()) };
}

test("parts give the line that the command line's flags do", () => {
  const lines: [MeikyuuParts, string][] = [
    [{ size: "9x7", algorithm: "prim", seed: 4 }, "square:9x7:prim:enter-leave:4"],
    [
      { size: 9, difficulty: "hard", from: "2,3", to: "top", loops: 20, rooms: 1, weave: 30 },
      "square:9x9:backtracker:enter-leave:v1:hard:from-2.3:to-top:loops-20:rooms-1:weave-30:0",
    ],
    [{ kind: "arrows", shape: "heart", difficulty: "hard", seed: 77 }, "packed1:heart:20:hard:77"],
    [
      { kind: "mixed", size: 12, locks: 2, seed: 5 },
      "packed1:square:12x12:medium:5:2~square:9x9:backtracker:to-goal:v1:medium:5",
    ],
  ];
  for (const [parts, line] of lines) assert.equal(rules.design(parts).recipe, line);
});

test("too few keys are a warning: parts pass over the seed, and a recipe keeps its maze", (t) => {
  const warn = t.mock.method(console, "warn", () => undefined);
  const keysOf = (recipe: string) => built("maze", recipe).keys.length;
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const seed = seeds.find((it) => keysOf(`square:8x8:backtracker:keys-3:${it}`) < 3);
  assert.equal(keysOf(rules.design({ size: 8, mode: "keys-3", seed }).recipe), 3);
  const told = warn.mock.calls.map((call) => String(call.arguments[0]));
  assert.match(told.join("\n"), /^asobi: the recipe asks for 3 keys.*\n.*passed over$/);
});

test("a dim picture and a clear one give a figure, which is drawn beside its recipe", () => {
  const dim = pictureOf([20, 20, 20, 255], [90, 80, 70, 255]);
  const clear = pictureOf([255, 255, 255, 255], [0, 0, 0, 0]);
  for (const mask of [dim, clear]) {
    const inside = mask === dim ? "dark" : "auto";
    const design = rules.design({ mask, inside, cells: 100, goalPicture: clear });
    assert.ok(Math.abs(built("maze", design.recipe).cells - 100) <= 10);
    assert.match(rules.svg(design), /meikyuu-figure.*meikyuu-picture/);
    assert.match(rules.replay(rules.newGame(design).progress(), design).svg(), /meikyuu-figure/);
    assert.doesNotMatch(rules.svg(design.recipe), /meikyuu-figure/);
  }
});

test("signs and another maze give one mask", () => {
  const typed = rules.design({ mask: SIGNS });
  assert.deepEqual([built("maze", typed.recipe).cells, typed.specks], [16, 1]);
  assert.equal(rules.design({ mask: typed }).recipe, typed.recipe);
  assert.match(rules.design({ kind: "arrows", mask: SIGNS }).recipe, /^packed1:mask:8x3-/);
});

test("parts that make no design are refused, with the cause", () => {
  const [black, white]: [Pixel, Pixel] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
  ];
  const faults: [object, RegExp][] = [
    [{ mask: pictureOf(black, black) }, /dark all over/],
    [{ mask: pictureOf(white, white) }, /blank/],
    [{ mask: pictureOf(black, white), size: 4000 }, /limit is 40000/],
    [{ mask: { ...pictureOf(black, white), width: 7 } }, /whole rows/],
    [{ mask: { src: "cat.png" } }, /must be an ImageData/],
    [{ mask: SIGNS, paint: true, loops: 5 }, /paint cannot go with loops/],
    [{ kind: "arrows", loops: 5 }, /unknown key "loops"/],
    [{ loops: 1.5 }, /loops must be a whole number/],
    [{ from: "west" }, /unknown end "west"/],
  ];
  for (const [parts, message] of faults) assert.throws(() => rules.design(parts), message);
});

/** Its solution crosses itself, and leads through a room. */
function tangled() {
  for (let seed = 0; seed < 500; seed++) {
    const parts = { size: 9, from: "left", loops: 10, rooms: 1, weave: 100, seed } as const;
    const maze = built("maze", rules.design(parts).recipe);
    const place = (cell: number) => maze.solution.indexOf(cell);
    const goesUnderItself = maze.crossings.some(
      ([a, over, b]) =>
        place(over) >= 0 && place(a) > place(over) && Math.abs(place(a) - place(b)) === 1,
    );
    if (goesUnderItself && maze.rooms.flat().some((cell) => place(cell) >= 0)) return maze;
  }
  return assert.fail("no such maze");
}

browserTest(
  "a line goes through rooms and under itself, by pointer and by keys",
  async (visit) => {
    const maze = tangled();
    const player = await openBoard(visit, `recipe="${maze.recipe}"`);
    const way = middles(maze, maze.solution);
    const steps = way.slice(1).map((to, index) => ({ from: way[index] ?? to, to }));
    // The pointer rests on the passage above each tunnel.
    const halfway = steps.flatMap(({ from, to }) =>
      Math.hypot(to.x - from.x, to.y - from.y) > 1
        ? [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]
        : [to],
    );
    await player.drag([...way.slice(0, 1), ...halfway]);
    assert.deepEqual(await player.line(), maze.solution);
    assert.deepEqual(types(await player.heard()), ["move", "solve"]);
    if (visit.device === "phone") return;
    await visit.page.evaluate(() => {
      meikyuu.restart();
      meikyuu.focus();
    });
    for (const { from, to } of steps) {
      const key =
        to.y === from.y ? (to.x > from.x ? "Right" : "Left") : to.y > from.y ? "Down" : "Up";
      await visit.page.keyboard.press(`Arrow${key}`);
    }
    assert.deepEqual(await player.line(), maze.solution);
  },
  STILL,
);

browserTest(
  "a held arrow is free to tap under the lenient rule, and a saved game keeps its own rule",
  async (visit) => {
    const { recipe, arrows } = built("mixed", rules.build({ kind: "mixed", level: 10 }).recipe);
    const isHeld = (tap: number) => {
      try {
        return !rules.newGame({ recipe, rule: "lenient" }).play({ arrows: { tap } });
      } catch (error) {
        return String(error).includes("cannot leave before");
      }
    };
    const held = headOf(arrows, arrows.solution.find(isHeld) ?? assert.fail());
    const player = await openBoard(visit, `kind="mixed" level="9" rule="lenient"`);
    await visit.page.evaluate(() => meikyuu.load({ kind: "mixed", level: 10 }));
    await player.tap(held);
    assert.equal((await player.arrows()).hearts, 3);
    assert.match((await player.note()) ?? "", /holds that one back/);
    const strict = rules.newGame(recipe).progress();
    await visit.page.evaluate((progress) => meikyuu.load(undefined, progress), strict);
    await player.tap(held);
    assert.equal((await player.arrows()).hearts, 2);

    await player.change({ edition: "2" });
    await visit.page.evaluate(() => meikyuu.set({ level: 4 }));
    assert.equal(
      await visit.page.evaluate(() => meikyuu.puzzle().recipe),
      rules.levels("mixed", { edition: 2 })[3]?.recipe,
    );
  },
  { ...STILL, devices: ["desktop"] },
);

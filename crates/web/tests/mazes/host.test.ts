// What a page that holds boards can count on.

import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { built, headOf, LISTENING, middles, MIXED, openBoard, rules, types } from "./player.js";

const MAZE = built("maze", "square:6x6:wilson:keys-1:8");
const ARROWS = built("arrows", "square:5x5:4:3");
const DESKTOP = { devices: ["desktop" as const] };
const HOSTILE = `"><img src=x onerror=alert(1)>`;

browserTest("a game saved in mid-stroke goes on after a reload", async (visit) => {
  const { page } = visit;
  const player = await openBoard(visit, `recipe="${MAZE.recipe}"`);
  await player.hold(middles(MAZE, MAZE.walk.slice(0, 5)));
  await player.frames();
  const [saved, line] = [await page.evaluate(() => meikyuu.progress()), await player.line()];
  await player.hand.up();
  await page.reload();
  await player.change({});
  assert.equal(await page.evaluate((text) => meikyuu.load(meikyuu.puzzle(), text), saved), true);
  assert.deepEqual(await player.line(), line);
  await player.drag(middles(MAZE, MAZE.walk.slice(4)));
  assert.equal(types(await player.heard()).at(-1), "solve");
});

browserTest(
  "levels are chosen by kind and number, live",
  async (visit) => {
    const player = await openBoard(visit, "");
    const shown = () => visit.page.evaluate(() => [meikyuu.kind(), meikyuu.puzzle().level]);
    assert.deepEqual(await shown(), ["maze", 1]);
    await player.change({ kind: "Arrows", level: " 12 " });
    assert.deepEqual(await shown(), ["arrows", 12]);
    await visit.page.evaluate(() => meikyuu.set({ level: 13 }));
    assert.deepEqual(await shown(), ["arrows", 13]);
    await player.change({ kind: null, recipe: MIXED });
    assert.equal((await shown())[0], "mixed");
    await player.change({ kind: "maze", level: "4" });
    assert.deepEqual(await shown(), ["maze", 4]);
    assert.deepEqual(await player.heard(), []);
    await player.change({ level: "5", recipe: MAZE.recipe });
    assert.deepEqual(await shown(), ["maze", 4]);
    assert.deepEqual(types(await player.heard()), ["error"]);
    assert.match((await visit.page.getByRole("alert").textContent()) ?? "", /do not go together/);
  },
  DESKTOP,
);

browserTest("a bad attribute gives a message and an event, and loses nothing", async (visit) => {
  const player = await openBoard(visit, `level="3"`);
  await player.window.press("Enter");
  await player.heard();
  const [alert, line] = [visit.page.getByRole("alert"), await player.line()];
  const faults: [string, string, RegExp][] = [
    ["board", HOSTILE, /unknown board/],
    ["trail", "gren", /unknown trail "gren"/],
    ["wall", "thick", /wall must be a width in cells, from 0.01 to 0.9/],
    ["line", "5", /line must be a width/],
    ["level", "1001", /level must be a whole number from 1 to 1000/],
  ];
  for (const [name, value, message] of faults) {
    await player.change({ [name]: value });
    assert.match((await alert.textContent()) ?? "", message);
    assert.deepEqual(types(await player.heard()), ["error"], name);
    assert.deepEqual(await player.line(), line);
    assert.equal(await visit.page.locator(".meikyuu-walls, img").count(), 1);
    await player.change({ [name]: null });
    assert.equal(await alert.textContent(), "");
  }
});

browserTest("a tag with a bad recipe says why, and recovers", async (visit) => {
  const player = await openBoard(visit, `recipe="square:9999x9999:prim:to-goal:1"`);
  assert.equal(await visit.page.evaluate(() => meikyuu), null);
  assert.match((await visit.page.getByRole("alert").textContent()) ?? "", /too large/);
  await visit.checkAccessibility();
  await player.change({ recipe: HOSTILE });
  await player.change({ recipe: null, kind: "labyrinth" });
  assert.deepEqual(types(await player.heard()), ["error", "error", "error"]);
  await player.change({ kind: "arrows" });
  assert.equal((await player.arrows()).status, "playing");
});

browserTest(
  "a bad stored game gives a message and a fresh puzzle",
  async ({ page, open }) => {
    await open(`${LISTENING}<div id="host"></div>`);
    const good = JSON.parse(rules.newGame(ARROWS).progress()) as object;
    const faults: [string, RegExp][] = [
      ["{", /line 1/],
      [JSON.stringify({ ...good, version: 9 }), /version 9/],
      [JSON.stringify({ ...good, moves: ["undo"] }), /move 1 /],
      [rules.newGame(MAZE).progress(), /is of square:6x6:wilson:keys-1:8, not of square:5x5:4:3/],
    ];
    for (const [progress, message] of faults) {
      const { errors, left, loaded } = await page.evaluate(
        async (options) => {
          const { mountMeikyuu } = await import("asobi/meikyuu.js");
          const errors: string[] = [];
          const onError = (error: Error) => errors.push(error.message);
          const host = document.getElementById("host") ?? document.body;
          const board = await mountMeikyuu(host, { ...options, onError });
          const loaded = board?.load(options.recipe, options.progress);
          board?.load(undefined, "{");
          return { errors, loaded, left: board?.arrowGame()?.arrows.length };
        },
        { recipe: ARROWS.recipe, progress },
      );
      assert.deepEqual([errors.length, loaded, left], [3, false, ARROWS.arrows.length]);
      assert.match(errors[0] ?? "", message);
    }
    assert.match((await page.getByRole("alert").textContent()) ?? "", /saved game is damaged/);
  },
  DESKTOP,
);

browserTest(
  "a design is mounted as it is",
  async ({ page, open }) => {
    await open(`${LISTENING}<div id="host"></div>`);
    const { errors, asked, shown } = await page.evaluate(async () => {
      const { loadMeikyuu, mountMeikyuu } = await import("asobi/meikyuu.js");
      const design = (await loadMeikyuu()).design({ size: 10, seed: 7 });
      const errors: string[] = [];
      const onError = (error: Error) => errors.push(error.message);
      const host = document.getElementById("host") ?? document.body;
      const board = await mountMeikyuu(host, { ...design, onError });
      return { errors, asked: design.recipe, shown: board?.puzzle().recipe };
    });
    assert.deepEqual([errors, shown], [[], asked]);
  },
  DESKTOP,
);

browserTest("a listener may load the next puzzle in the middle of a stroke", async (visit) => {
  const player = await openBoard(visit, `recipe="${MAZE.recipe}"`);
  await visit.page.evaluate((next) => {
    addEventListener("meikyuu-key", () => meikyuu.load(next));
    addEventListener("meikyuu-solve", () => meikyuu.destroy());
  }, ARROWS.recipe);
  await player.drag(middles(MAZE, MAZE.walk));
  assert.equal((await player.arrows()).arrows.length, ARROWS.arrows.length);
  for (const id of ARROWS.solution) await player.tap(headOf(ARROWS, id));
  assert.equal(await player.window.count(), 0);
});

browserTest(
  "the board speaks Japanese by `lang`, or a host's own lines",
  async (visit) => {
    const player = await openBoard(visit, `kind="arrows" level="2"`, "ja");
    assert.match((await player.window.getAttribute("aria-label")) ?? "", /矢印パズル/);
    await player.press("ヒント");
    assert.equal(await player.note(), "光っている矢印を飛ばせます。");
    await player.change({ lang: "en" });
    assert.equal(await player.note(), "The glowing arrow can go.");
    await visit.page.evaluate(() => {
      const fr = { hint: "<b>Indice</b>", level: ({ level = 0 }) => `Niveau ${level}` };
      meikyuu.set({ language: "fr", wording: { fr } });
    });
    await player.press("<b>Indice</b>");
    assert.equal(await visit.page.locator(".title").textContent(), "Niveau 2");
  },
  DESKTOP,
);

browserTest(
  "destroy leaves nothing, and another board on the page plays on",
  async ({ page, open }) => {
    await open(`<div id="one"></div><div id="other"></div>`);
    const left = await page.evaluate(async (recipe) => {
      const { mountMeikyuu } = await import("asobi/meikyuu.js");
      const hostOf = (id: string) => document.getElementById(id) ?? document.body;
      const other = await mountMeikyuu(hostOf("other"), { recipe });
      const signals: (AbortSignal | undefined)[] = [];
      const listen = Reflect.get(EventTarget.prototype, "addEventListener");
      EventTarget.prototype.addEventListener = function (type, listener, options) {
        if (type !== "abort")
          signals.push(typeof options === "object" ? options.signal : undefined);
        listen.call(this, type, listener, options);
      };
      const board = await mountMeikyuu(hostOf("one"), { level: 900 });
      EventTarget.prototype.addEventListener = listen;
      // This sets off a glide, and a timer to paint the picture sharp.
      board?.hint();
      await new Promise(requestAnimationFrame);
      const shadow = hostOf("one").firstElementChild?.shadowRoot;
      board?.destroy();
      let changes = 0;
      const everything = { subtree: true, childList: true, attributes: true };
      new MutationObserver(() => changes++).observe(shadow ?? document, everything);
      document.documentElement.lang = "ja";
      board?.undo();
      const afterwards = [board?.hint(), board?.load({ level: 2 }), board?.kind()];
      await new Promise((resolve) => setTimeout(resolve, 500));
      const listeners = signals.filter((signal) => !signal?.aborted).length;
      const nodes = hostOf("one").childNodes.length;
      return {
        had: signals.length > 0,
        listeners,
        changes,
        nodes,
        afterwards,
        hint: other?.hint(),
      };
    }, MAZE.recipe);
    const nothing = { listeners: 0, changes: 0, nodes: 0, afterwards: [null, false, "maze"] };
    assert.deepEqual(left, { had: true, ...nothing, hint: { back: 0, cells: [MAZE.start] } });
  },
  { ...DESKTOP, realTime: true },
);

// Plays a <meikyuu-board> as a person would: by finger on the phone, by mouse on the desktop.

import assert from "node:assert/strict";

import type * as Entry from "asobi/meikyuu.js";
import type { MazePuzzle, ArrowPuzzle, MeikyuuHandle, MeikyuuTally, Point } from "asobi/meikyuu.js";

import type { Visit } from "../support/browser.js";
import { importEntry } from "../support/built.js";
import { fingersOn } from "../support/input.js";

export interface Heard extends Partial<MeikyuuTally> {
  type: string;
  message?: string;
}

declare global {
  /** The page's first board, and the events of all. */
  var meikyuu: MeikyuuHandle;
  var meikyuuEvents: Heard[];
}

const entry = await importEntry<typeof Entry>("meikyuu.js");
export const rules = await entry.loadMeikyuu();

export const MIXED = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";

export function built<Kind extends Entry.MeikyuuKind>(kind: Kind, recipe: string) {
  return rules.build({ kind, recipe }) as Extract<Entry.MeikyuuPuzzle, { kind: Kind }>;
}

export function middles(maze: MazePuzzle, cells: number[]): Point[] {
  return cells.map((cell) => {
    const [x, y] = maze.centres[cell] ?? assert.fail(`no cell ${cell}`);
    return { x, y };
  });
}

export function headOf({ arrows, width }: ArrowPuzzle, id: number): Point {
  const cell = arrows[id]?.cells.at(-1) ?? assert.fail(`no arrow ${id}`);
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

export const LISTENING = `<script>
  meikyuuEvents = [];
  for (const type of ["move", "solve", "key", "unlock", "bump", "lose", "error"]) {
    addEventListener("meikyuu-" + type, ({ detail }) =>
      meikyuuEvents.push(type === "error" ? { type, message: detail.message } : { type, ...detail }));
  }
</script>`;

export async function openBoard(visit: Visit, attributes: string, lang?: string) {
  const tag = `<meikyuu-board style="max-width:560px" ${attributes}></meikyuu-board>`;
  await visit.open(
    `${LISTENING}${tag}<script type="module">import "asobi/define.js"</script>`,
    lang,
  );
  const player = await playerOf(visit);
  await player.change({});
  return player;
}

export type Player = Awaited<ReturnType<typeof playerOf>>;

export async function playerOf({ page, device }: Visit) {
  const fingers = await fingersOn(page);
  const { mouse } = page;
  const hand =
    device === "phone"
      ? fingers
      : {
          down: ({ x, y }: Point) => mouse.move(x, y).then(() => mouse.down()),
          move: ({ x, y }: Point) => mouse.move(x, y),
          up: () => mouse.up(),
        };
  const frames = (count = 2) =>
    page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  /** Pixels a cell, and the pixel of the board's origin. */
  const view = () =>
    page.locator(".overlay").evaluate((overlay: SVGSVGElement) => {
      const { a, e, f } = overlay.getScreenCTM() ?? new DOMMatrix();
      return { scale: a, x: e, y: f };
    });
  const pixels = async (points: Point[]) => {
    const { scale, x, y } = await view();
    return points.map((point) => ({ x: x + point.x * scale, y: y + point.y * scale }));
  };
  /** Presses on the first point and moves through the rest, without lifting. */
  const hold = async (points: Point[]) => {
    for (const [index, pixel] of (await pixels(points)).entries()) {
      await (index === 0 ? hand.down(pixel) : hand.move(pixel));
    }
  };
  const drag = async (points: Point[]) => {
    await hold(points);
    await hand.up();
    await frames(1);
  };
  return {
    fingers,
    hand,
    frames,
    view,
    pixels,
    hold,
    drag,
    tap: (point: Point) => drag([point]),
    window: page.getByRole("application"),
    note: () => page.locator(".note").textContent(),
    said: () => page.getByRole("status").textContent(),
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    line: () => page.evaluate(() => meikyuu.mazeGame()?.line),
    arrows: async () => (await page.evaluate(() => meikyuu.arrowGame())) ?? assert.fail(),
    /** The events since the last call. */
    heard: () => page.evaluate(() => meikyuuEvents.splice(0)),
    /** Sets attributes, or with null removes them, and waits for the board. */
    change: (attributes: Record<string, string | null>) =>
      page.evaluate(async (changes) => {
        await customElements.whenDefined("meikyuu-board");
        const tag = document.querySelector("meikyuu-board");
        for (const [name, value] of Object.entries(changes)) {
          if (value === null) tag?.removeAttribute(name);
          else tag?.setAttribute(name, value);
        }
        Object.assign(globalThis, { meikyuu: await tag?.ready });
      }, attributes),
  };
}

export const types = (events: Heard[]) => events.map(({ type }) => type);

export const STILL = { reducedMotion: "reduce" } as const;

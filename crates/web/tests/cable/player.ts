// Plays a cable board as a person would: by finger on the phone, by mouse on the desktop.

import assert from "node:assert/strict";

import type * as Entry from "asobi/cable.js";

import type { Visit } from "../support/browser.js";
import { fixtureText, importEntry } from "../support/built.js";

declare global {
  /** The page's first board, and the events of all: a type, or an error's message. */
  var cableBoard: Entry.CableHandle;
  var cableEvents: string[];
}

export const cable = await (await importEntry<typeof Entry>("cable.js")).loadCable();

export const fixture = (name: string) => fixtureText(`cable/${name}`);

/** The demo level, with no blue tile. */
export const NO_ROUTING = fixture("levels/demo.json").replaceAll("blue-straight", "red-straight");

const LISTENING = `<script>
  cableEvents = [];
  for (const type of ["change", "solve", "error"]) {
    addEventListener("cable-" + type, ({ detail }) => cableEvents.push(detail.message ?? type));
  }
</script>`;

export async function openBoard(visit: Visit, attributes: string, lang?: string) {
  const script = `<script type="module">import "asobi/define.js"</script>`;
  await visit.open(`${LISTENING}<cable-board ${attributes}></cable-board>${script}`, lang);
  const player = playerOf(visit);
  await player.change({});
  return player;
}

export function playerOf({ page, device }: Visit) {
  const tile = ({ row, col }: Entry.CableCell) =>
    page.locator(`[role=gridcell][data-row="${row}"][data-col="${col}"]`);
  const tap = (cell: Entry.CableCell) => tile(cell)[device === "phone" ? "tap" : "click"]();
  return {
    tile,
    tap,
    /** Taps the tiles of the one routing, until the board is solved. */
    async solve(puzzle: Entry.CableSource) {
      for (const turn of (cable.solve(puzzle) ?? assert.fail()).turns) {
        for (let left = turn.by; left > 0; left -= 90) await tap(turn);
      }
    },
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    note: async () => (await page.locator(".note").textContent()) ?? "",
    said: async () => (await page.locator(".frame [role=status]").textContent()) ?? "",
    problem: async () => (await page.locator(".problem").textContent()) ?? "",
    game: () => page.evaluate(() => cableBoard.game()),
    level: () => page.evaluate(() => cableBoard.level()),
    /** The events since the last call. */
    heard: () => page.evaluate(() => cableEvents.splice(0)),
    /** Sets attributes, or with null removes them, and waits for the board. */
    change: (attributes: Record<string, string | null>) =>
      page.evaluate(async (changes) => {
        const tag = document.querySelector("cable-board") ?? undefined;
        await customElements.whenDefined("cable-board");
        for (const [name, value] of Object.entries(changes)) {
          tag?.toggleAttribute(name, value !== null);
          if (value !== null) tag?.setAttribute(name, value);
        }
        Object.assign(globalThis, { cableBoard: await tag?.ready });
      }, attributes),
  };
}

import assert from "node:assert/strict";
import { test } from "node:test";

import { Speaker } from "../../ts/mazes/sounds.js";
import { browserTest } from "../support/browser.js";
import { built, headOf, openBoard } from "./player.js";

const SOUNDS = ["step", "back", "key", "bump", "fly", "unlock", "solve", "lose", "tap"] as const;

/** Stands in for Web Audio, and notes the pitch of every note. */
function listen() {
  const heard = { contexts: 0, pitches: [] as number[] };
  const quiet = { setValueAtTime: () => 0, exponentialRampToValueAtTime: () => 0 };
  const node = { gain: quiet, connect: () => node, start: () => 0, stop: () => 0 };
  const frequency = { ...quiet, setValueAtTime: (pitch: number) => heard.pitches.push(pitch) };
  function AudioContext() {
    heard.contexts++;
    const createOscillator = () => ({ ...node, frequency });
    return { state: "running", currentTime: 0, createGain: () => node, createOscillator };
  }
  Object.assign(globalThis, { AudioContext });
  return heard;
}

test("without audio every sound is silent, and no error", () => {
  assert.equal("AudioContext" in globalThis, false);
  const speaker = new Speaker();
  for (const sound of SOUNDS) assert.doesNotThrow(() => speaker.play(sound));
});

test("audio is made at first use, and each sound is its own", () => {
  const [heard, speaker] = [listen(), new Speaker()];
  assert.equal(heard.contexts, 0);
  const tunes = SOUNDS.map((sound) => {
    speaker.play(sound, 0);
    return heard.pitches.splice(0).join();
  });
  assert.equal(new Set(tunes).size, SOUNDS.length);
  assert.equal(heard.contexts, 1);
});

test("a sound too soon after the last of its kind is dropped", () => {
  const [heard, speaker] = [listen(), new Speaker()];
  const counts = [0, 20, 40, 60].map((now) => {
    speaker.play("step", now);
    return heard.pitches.length;
  });
  assert.deepEqual(counts, [1, 1, 1, 2]);
});

browserTest(
  "a board sounds only when asked to, and gives its audio back",
  async (visit) => {
    const { page } = visit;
    const puzzle = built("arrows", "square:5x5:3:1");
    const player = await openBoard(visit, `recipe="${puzzle.recipe}"`);
    const contexts = await page.evaluateHandle(() => {
      const made: AudioContext[] = [];
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          made.push(this);
        }
      };
      return made;
    });
    for (const [taps, id] of puzzle.solution.slice(0, 2).entries()) {
      await player.tap(headOf(puzzle, id));
      assert.equal(await contexts.evaluate((made) => made.length), taps);
      await player.change({ sound: "" });
    }
    await page.evaluate(() => meikyuu.destroy());
    await page.waitForFunction((made) => made[0]?.state === "closed", contexts);
  },
  { devices: ["desktop"] },
);

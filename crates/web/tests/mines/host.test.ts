import assert from "node:assert/strict";

import { browserTest } from "../support/browser.js";
import { SITE } from "../support/built.js";
import {
  BEGINNER,
  cellOf,
  faceOf,
  first,
  gameOf,
  heardOn,
  jirai,
  mount,
  press,
  problemOf,
  settled,
  showTags,
  untilStatus,
} from "./support.js";

const DESKTOP = { devices: ["desktop" as const] };

browserTest("a game is resumed after a reload, from either dealer", async (visit) => {
  const { page } = visit;
  for (const [mines, version] of [
    [10, 1],
    [35, 3],
  ]) {
    await mount(visit, { settings: { mines } });
    await press(visit, 40);
    await untilStatus(page, "playing");
    const progress = await page.evaluate(() => minefield.progress());
    assert.ok(progress.startsWith(`{"version":${String(version)}`));
    const { rows } = await gameOf(page);
    await mount(visit, { progress, seconds: 600 });
    assert.deepEqual((await gameOf(page)).rows, rows);
    assert.match(await page.getByRole("timer").innerText(), /^10:/);
    assert.deepEqual(await heardOn(page), []);
  }
});

browserTest(
  "a bad stored game gives a message, an event and a fresh board",
  async (visit) => {
    const { page } = visit;
    const game = jirai.newGame({ seed: 2 });
    game.play({ kind: "reveal", cell: 40 });
    const good = game.progress();
    const stored: [unknown, RegExp][] = [
      [good.slice(0, 60), /saved game|ends|EOF/],
      [good.replace('"seed":2', '"seed":3'), /other settings/],
      [good.replace("}],", '},{"kind":"mark","cell":40}],'), /move 2/],
      [good.replace('"version":1', '"version":9'), /version/],
      ["<img src=x onerror=alert(1)>", /./],
      ["[".repeat(200_000), /./],
      [" ".repeat(1_000_001), /1,?000,?000/],
      [{ version: 1 }, /must be text/],
    ];
    await mount(visit);
    for (const [progress, message] of stored) {
      const isLoaded = await page.evaluate((save) => {
        heard = [];
        return minefield.load({ seed: 2 }, save as string);
      }, progress);
      const { status, settings } = await gameOf(page);
      assert.deepEqual([isLoaded, status, settings?.seed], [false, "ready", 2]);
      assert.match(await problemOf(page), /the saved game is damaged/);
      assert.match(first(await heardOn(page)), message);
      assert.deepEqual(
        (await heardOn(page)).map((line) => line.split(" ")[0]),
        ["error", "onError", "change"],
      );
    }
    await visit.checkAccessibility();
    assert.ok(
      await page.evaluate((save) => minefield.load({ seed: 2 }, save), `\ufeff${good}\r\n`),
    );
    assert.equal(await problemOf(page), "");
  },
  DESKTOP,
);

browserTest(
  "attributes are live, and only settings start a new game",
  async (visit) => {
    const { page } = visit;
    await showTags(
      visit,
      `<jirai-board width=" １２ " height="10" mines="15" seed="5" grid="HEX" shape="heart" no-guess="false"></jirai-board>`,
    );
    const asked = { width: 12, height: 10, mines: 15, seed: 5, noGuess: false, opening: "clear" };
    assert.deepEqual((await gameOf(page)).settings, { ...asked, grid: "hex", shape: "heart" });
    await press(visit, 66);
    await untilStatus(page, "playing");
    const change = async (attributes: Record<string, string>) => {
      await page.locator("jirai-board").evaluate((tag, given) => {
        heard = [];
        for (const [name, value] of Object.entries(given)) tag.setAttribute(name, value);
        tag.parentElement?.append(tag);
      }, attributes);
      await settled(page);
    };
    const picture = await page.locator(".picture").innerHTML();
    await change({ material: "wood", pieces: "flowers", lang: "ja" });
    assert.notEqual(await page.locator(".picture").innerHTML(), picture);
    assert.equal(await page.locator(".frame").getAttribute("lang"), "ja");
    assert.deepEqual([(await gameOf(page)).status, await heardOn(page)], ["playing", []]);
    // Taken one at a time, these would pass through settings that cannot be played.
    await change({ grid: "wrap", shape: "rectangle", "no-guess": "" });
    assert.deepEqual(await heardOn(page), ["change ready"]);
    assert.deepEqual((await gameOf(page)).settings, {
      ...asked,
      grid: "wrap",
      shape: "rectangle",
      noGuess: true,
    });
  },
  DESKTOP,
);

browserTest(
  "a bad attribute gives a message and an event, and a board all the same",
  async (visit) => {
    const { page } = visit;
    const attributes: [string, RegExp][] = [
      [`width="wide"`, /width must be a whole number, not "wide"/],
      [`width="99999" height="99999"`, /99999/],
      [`mines="0"`, /not 0/],
      [`seed="4294967296"`, /seed/],
      [`shape="star" grid="wrap"`, /cannot wrap/],
      [`material="gold"`, /"gold".*wood/],
      [`grid="<img src=x>"`, /"<img src=x>"/],
    ];
    for (const [attribute, message] of attributes) {
      await showTags(visit, `<jirai-board ${attribute}></jirai-board>`);
      assert.match(await problemOf(page), /^Something is wrong: /);
      assert.match((await heardOn(page)).join(), message);
      assert.deepEqual(
        [await page.getByRole("gridcell").count(), await page.locator("img").count()],
        [81, 0],
      );
    }
    await visit.checkAccessibility();
    await page.locator("jirai-board").evaluate((tag) => tag.removeAttribute("grid"));
    await settled(page);
    assert.equal(await problemOf(page), "");
  },
  { devices: ["phone"] },
);

browserTest(
  "a field that cannot be dealt is reported, and another cell can be tried",
  async (visit) => {
    const { page } = visit;
    await mount(visit, { settings: { width: 5, height: 5, mines: 17, noGuess: false } });
    assert.equal(await page.evaluate(() => minefield.play(12)), false);
    assert.match(await problemOf(page), /too many mines .* at most 16 fit/);
    assert.match(first((await heardOn(page)).slice(1)), /^onError seed 1: 17 mines/);
    assert.equal(await page.evaluate(() => minefield.play(0)), true);
    assert.equal(await problemOf(page), "");
  },
  DESKTOP,
);

browserTest(
  "input is taken while the worker deals, and a new game drops the deal",
  async (visit) => {
    const { page } = visit;
    await mount(visit);
    const mine = first(BEGINNER.mines);
    const during = await page.evaluate(async (cell) => {
      const dealt = minefield.play(40);
      void minefield.play(cell, true);
      const { status, minesLeft } = minefield.game();
      return [status, minesLeft, await dealt];
    }, mine);
    assert.deepEqual([during, await faceOf(page, mine)], [["ready", 9, true], "flag"]);
    const dropped = await page.evaluate(async () => {
      minefield.restart();
      const dealt = minefield.play(40);
      minefield.load({ seed: 2 });
      return [await dealt, await minefield.play(0), minefield.game().first];
    });
    assert.deepEqual(dropped, [false, true, 0]);
    const destroyed = await page.evaluate(() => {
      minefield.restart();
      const waiting = [minefield.play(40), minefield.play(0)];
      minefield.destroy();
      return Promise.all(waiting);
    });
    assert.deepEqual(destroyed, [false, false]);
    assert.doesNotMatch((await heardOn(page)).join(), /error/i);
  },
  DESKTOP,
);

for (const file of ["jirai-worker.js", "jirai.wasm", "jirai.js"]) {
  browserTest(
    `a page says so when ${file} is missing`,
    async (visit) => {
      const { page } = visit;
      await page.context().route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      await showTags(visit, `<jirai-board></jirai-board>`);
      if (file === "jirai-worker.js") await press(visit, 40);
      await page.getByText(/Something is wrong/).waitFor();
      assert.match((await heardOn(page)).join("|"), /^error [^|]*(worker|jirai\.)[^|]*$/);
    },
    { ...DESKTOP, expectedErrors: /404/ },
  );
}

browserTest(
  "boards share a page, and leave nothing behind",
  async (visit) => {
    const { page } = visit;
    await showTags(visit, `<p>Before</p>`);
    const session = await page.context().newCDPSession(page);
    const listenersOnDocument = async () => {
      const { result } = await session.send("Runtime.evaluate", { expression: "document" });
      const found = await session.send("DOMDebugger.getEventListeners", {
        objectId: result.objectId ?? "",
      });
      return found.listeners.length;
    };
    const before = await listenersOnDocument();
    await page.evaluate(() => {
      const tags = `<jirai-board></jirai-board><jirai-board seed="2" material="slate"></jirai-board>`;
      document.querySelector("main")?.insertAdjacentHTML("beforeend", tags);
    });
    await settled(page);
    await cellOf(page, 40).first().click();
    await untilStatus(page, "playing");
    assert.equal(await page.locator("[data-status=ready]").count(), 1);
    assert.ok((await listenersOnDocument()) > before);
    await visit.checkAccessibility();

    while (page.workers().length < 2) await page.waitForEvent("worker");
    const closed = page
      .workers()
      .map((worker) => new Promise((done) => worker.once("close", done)));
    const timersSet = await page.evaluate(async () => {
      const tags = [...document.querySelectorAll("jirai-board")];
      for (const tag of tags) tag.remove();
      await Promise.all(tags.map((tag) => tag.ready));
      const mark = window.setTimeout(() => undefined);
      await new Promise((done) => setTimeout(done, 1200));
      return window.setTimeout(() => undefined) - mark - 2;
    });
    await Promise.all(closed);
    assert.deepEqual([timersSet, await listenersOnDocument()], [0, before]);
    assert.equal(await page.evaluate(() => minefield.play(0)), false);
  },
  { ...DESKTOP, realTime: true },
);

browserTest(
  "it plays from another origin, under a strict Content Security Policy",
  async (visit) => {
    const { page } = visit;
    const elsewhere = SITE.replace("127.0.0.1", "localhost");
    await page.context().route(`${elsewhere}**`, async (route) => {
      const response = await route.fetch({ url: route.request().url().replace(elsewhere, SITE) });
      const headers = { ...response.headers(), "access-control-allow-origin": "*" };
      await route.fulfill({ response, headers });
    });
    const policy = `default-src 'none'; img-src data:; script-src ${elsewhere} 'wasm-unsafe-eval'; connect-src ${elsewhere}; worker-src ${elsewhere} blob:`;
    const body = `<!doctype html><html lang="en"><title>Test</title><link rel="icon" href="data:,">
    <script type="module" src="${elsewhere}asobi/define.js"></script>
    <main><h1>Test</h1><jirai-board></jirai-board></main></html>`;
    const headers = { "content-type": "text/html", "content-security-policy": policy };
    await page.route(`${SITE}strict.html`, (route) => route.fulfill({ headers, body }));
    await visit.visit("strict.html");
    await press(visit, 40);
    await untilStatus(page, "playing");
  },
  DESKTOP,
);

browserTest(
  "a save that cannot be opened is handed back with its error",
  async (visit) => {
    await mount(visit);
    const later = `{"version":99}`;
    const kept = await visit.page.evaluate((save) => {
      let progress: string | undefined;
      minefield.set({ onError: (error) => (progress = error.progress) });
      minefield.load({}, save);
      return progress;
    }, later);
    assert.equal(kept, later);
  },
  { devices: ["desktop"] },
);

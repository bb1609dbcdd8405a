// The tarball as a user gets it, installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import type { Page } from "playwright-core";
import type * as Vite from "vite";

import { browserTest } from "../support/browser.js";
import { BUILT, ROOT } from "../support/built.js";

const TOOLS = join(ROOT, "crates/web");
const PROJECT = realpathSync(mkdtempSync(join(tmpdir(), "asobi-project-")));
const RULES = ["jirai", "meikyuu", "cable", "charter"];
const ENTRIES = [...RULES, "print", "react", "define"];

const FILES = {
  "package.json": `{ "private": true, "type": "module" }`,
  "index.html": `<!doctype html><html lang="en"><title>Game</title><link rel="icon" href="data:,">
    <main><h1>Game</h1><div id="app"></div><jirai-board seed="2"></jirai-board></main>
    <script type="module" src="/main.tsx"></script></html>`,
  "main.tsx": `import "asobi/define.js";
    import { CableBoard, JiraiBoard, MeikyuuBoard } from "asobi/react.js";
    import { StrictMode, useState } from "react";
    import { createRoot } from "react-dom/client";

    function App() {
      const [changes, setChanges] = useState(0);
      return <>
        <JiraiBoard settings={{ seed: 1 }} material="wood" onChange={() => setChanges(changes + 1)} />
        <MeikyuuBoard level={2} onReady={(board) => board.focus()} onMove={() => setChanges(changes + 1)} />
        <CableBoard rows={3} onChange={() => setChanges(changes + 1)} />
        <p id="changes">{changes} changes</p>
      </>;
    }
    createRoot(document.getElementById("app")!).render(<StrictMode><App /></StrictMode>);`,
  "typed.ts": `${ENTRIES.map((name) => `export * as ${name} from "asobi/${name}.js";`).join("\n")}
    import { loadJirai } from "asobi/jirai.js";
    export const left: number | undefined = document.querySelector("jirai-board")?.board?.game().minesLeft;
    // @ts-expect-error: there is no such grid
    (await loadJirai()).deal({ grid: "round" });`,
  "route.ts": `${RULES.map((name) => `export * as ${name} from "asobi/${name}.js";`).join("\n")}
    import { loadJirai } from "asobi/jirai.js";
    import { loadMeikyuu } from "asobi/meikyuu.js";
    import { loadCable } from "asobi/cable.js";
    import { loadCharter } from "asobi/charter.js";
    const best = await (await loadJirai()).position("121/###", { mines: 2 }).best();
    await Promise.all([loadMeikyuu(), loadCable(), loadCharter()]);
    export const cell: number | undefined = best?.cell;
    // @ts-expect-error: the package brings no DOM into a server's project
    export type Page = typeof document;`,
  "server.js": `${ENTRIES.map((name) => `import "asobi/${name}.js";`).join("\n")}
    import { loadJirai } from "asobi/jirai.js";
    import { JiraiBoard } from "asobi/react.js";
    import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    console.log((await loadJirai()).deal({ seed: 1 }).mines.join(" "));
    console.log(renderToString(createElement(JiraiBoard, { className: "game" })));`,
};

function run(program: string, ...words: string[]): string {
  return execFileSync(program, words, { cwd: PROJECT, encoding: "utf8" });
}

before(() => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(PROJECT, name), text);
  const { devDependencies } = JSON.parse(readFileSync(join(TOOLS, "package.json"), "utf8")) as {
    devDependencies: Record<string, string>;
  };
  const others = ["vite", "react", "react-dom", "@types/react", "@types/react-dom"];
  const pinned = others.map((name) => `${name}@${devDependencies[name] ?? "latest"}`);
  const tarball = run("npm", "pack", "--silent", join(BUILT, "package")).trim();
  const quietly = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--loglevel=error"];
  run("npm", "install", ...quietly, `./${tarball}`, ...pinned);
});
after(() => rmSync(PROJECT, { recursive: true }));

test("in Node every entry imports, a field is dealt, and React renders on the server", () => {
  assert.equal(
    run("node", "server.js"),
    `22 24 25 37 38 44 58 73 75 79\n<div class="game"></div>\n`,
  );
});

test("a server's bundle runs with no engine file beside it", () => {
  const options = "--bundle --platform=node --format=esm --log-level=error".split(" ");
  run(join(TOOLS, "node_modules/.bin/esbuild"), ...options, "route.ts", "--outfile=out/route.js");
  const script = `import("./out/route.js").then(({ cell }) => console.log(cell))`;
  assert.equal(run("node", "--eval", script), "4\n");
});

test("the types hold in a strict project that checks its libraries, with the DOM or without", () => {
  const options = "--noEmit --strict --target es2022 --module nodenext --jsx react-jsx".split(" ");
  const tsc = join(TOOLS, "node_modules/.bin/tsc");
  assert.equal(run(tsc, ...options, "typed.ts", "main.tsx"), "");
  assert.equal(run(tsc, ...options, "--lib", "es2022", "route.ts"), "");
});

async function projectVite(): Promise<typeof Vite> {
  const path = createRequire(join(PROJECT, "package.json")).resolve("vite");
  return (await import(pathToFileURL(path).href)) as typeof Vite;
}

const LOCAL = { host: "127.0.0.1", port: 0 };
const CONFIG = { root: PROJECT, logLevel: "error", server: LOCAL, preview: LOCAL } as const;

async function playOn(page: Page, server: Vite.ViteDevServer | Vite.PreviewServer): Promise<void> {
  try {
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    for (const host of ["#app", "jirai-board"]) {
      await page.locator(`${host} .grid [data-cell="40"]`).click();
      await page.locator(`${host} [data-status=playing]`).waitFor();
    }
    const best = await page.evaluate(() => document.querySelector("jirai-board")?.board?.best());
    assert.equal(best?.reason, "safe");
    await page.locator("#app [data-face=covered]").first().click({ button: "right" });
    // A stale callback would count to 1 again.
    await page.getByText("2 changes").waitFor();
    await page.getByRole("application").press("Enter");
    await page.locator('[role=gridcell][data-row="1"]').first().click();
    await page.getByText("4 changes").waitFor();
    assert.equal(await page.getByRole("grid").count(), 3);
  } finally {
    await server.close();
  }
}

browserTest(
  "it plays in a build by Vite",
  async ({ page }) => {
    const vite = await projectVite();
    await vite.build(CONFIG);
    await playOn(page, await vite.preview(CONFIG));
  },
  { devices: ["desktop"] },
);

browserTest(
  "it plays under Vite's development server",
  async ({ page }) => {
    // Building has set this, and React's strict mode mounts twice only in development.
    process.env.NODE_ENV = "development";
    const server = await (await projectVite()).createServer(CONFIG);
    await playOn(page, await server.listen());
  },
  { devices: ["desktop"], expectedErrors: /WebSocket|ERR_CONNECTION_REFUSED/ },
);

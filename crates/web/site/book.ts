import { readPlan, writePlan } from "asobi/print.js";
import type { PlanKeys } from "asobi/print.js";

import { asError, withFault } from "../ts/shared/errors.js";
import { Draft } from "./book/draft.js";
import { bookForm } from "./book/form.js";
import { JOBS, planOf } from "./book/jobs.js";
import type { Job } from "./book/jobs.js";
import { keep, resume, turnTo } from "./book/keeping.js";
import type { Version } from "./book/keeping.js";
import { filePicker } from "./book/pickers.js";
import { Press } from "./book/press.js";
import { shelfOf } from "./book/shelf.js";
import { WORDS } from "./book/words.js";
import { card } from "./common/controls.js";
import { h, icon } from "./common/dom.js";
import { Notices } from "./common/notices.js";
import { showShell, TITLES } from "./common/shell.js";

const notices = new Notices("book");
const form = h("div.book-form");
const press = new Press(form);
let draft: Draft | undefined;
let href = "";
let hasWarned = false;

const attempt = (what: string, act: () => Promise<unknown>) =>
  void act().catch((error: unknown) => {
    const { name, message } = asError(error);
    if (name !== "AbortError") notices.problem(what, error, { plan: () => message });
  });

function changed(plan: PlanKeys, hasChanges = true): void {
  keep(plan, draft?.text("title") ?? "", hasChanges).catch((error: unknown) => {
    // Each key that is typed would add a notice.
    if (hasWarned) return;
    hasWarned = true;
    const faults = { keep: () => WORDS.downloadThePlan };
    notices.problem(WORDS.cannotKeep, withFault("keep", error), faults);
  });
  press.show(plan);
}

function showForm(): void {
  if (!draft) return;
  // The form is built anew, and the keyboard must not lose its place.
  const { id } = document.activeElement ?? {};
  form.replaceChildren(toPages, ...bookForm(draft, { attempt, offerUndo }));
  if (id) document.getElementById(id)?.focus({ preventScroll: true });
}

function open(plan: PlanKeys): void {
  draft = new Draft(plan, (isReshaped) => {
    if (isReshaped) showForm();
    if (draft) changed(draft.plan);
  });
  bench.hidden = false;
  showForm();
}

/** `version` is that of a stored book. */
function replace(plan: PlanKeys, version?: Version): void {
  notices.clear();
  const stays = turnTo(version);
  if (hasWarned) offerUndo(WORDS.replaced);
  else if (stays) notices.tell(WORDS.putAside);
  hasWarned = false;
  press.forgetPage();
  open(plan);
  if (version) press.show(plan);
  else changed(plan, false);
  shelf.show();
}

/** Call it before the change. */
function offerUndo(text: string): void {
  const before = draft && structuredClone(draft.plan);
  if (!before) return;
  notices.offerUndo(text, () => {
    open(before);
    changed(before);
  });
}

function download(kind: keyof typeof WORDS.downloads, ending: string, type: string): HTMLElement {
  const content = async (plan: PlanKeys) => {
    if (kind === "plan") return writePlan(plan);
    if (kind === "manifest") return JSON.stringify(await press.with((book) => book.manifest()));
    return press.with((book) => (kind === "inside" ? book.pdf() : book.cover()));
  };
  const save = async () => {
    if (!draft) return;
    const name = draft.text("title").trim().slice(0, 60) || "book";
    const file = new Blob([await content(draft.plan)], { type });
    URL.revokeObjectURL(href);
    href = URL.createObjectURL(file);
    h("a", { href, download: name + ending }).click();
  };
  const onclick = () => attempt(WORDS.cannotDownload, save);
  const style = type === "application/pdf" ? "button.primary" : "button.action";
  return h(style, { onclick }, icon("download"), WORDS.downloads[kind]);
}

const downloads = card(
  WORDS.download,
  h(
    "div.chips",
    {},
    download("inside", ".pdf", "application/pdf"),
    download("cover", "-cover.pdf", "application/pdf"),
    download("plan", ".yaml", "application/yaml"),
    download("manifest", "-puzzles.json", "application/json"),
  ),
  h("p.aside", {}, WORDS.downloadsAside),
);
const proofs = h("div.proofs", { tabIndex: -1 }, press.element, downloads);
const toPages = h("button.to-pages", { onclick: showPages }, WORDS.toPages);
const bench = h("div.bench", { hidden: true }, form, proofs);
const shelf = shelfOf(notices, attempt, replace);

function showPages(): void {
  proofs.focus({ preventScroll: true });
  proofs.scrollIntoView();
}

const start = (job: Job) => attempt(WORDS.cannotOpen, async () => replace(await planOf(job)));
const jobs = JOBS.map((job) => {
  const [name, text] = WORDS.jobs[job];
  return h("button.row", { onclick: () => start(job) }, h("span", {}, name, h("small", {}, text)));
});
const opener = filePicker(
  { id: "open", label: WORDS.openPlan, accept: ".yaml,.yml,.json,.toon" },
  ([file]) => {
    if (!file) return;
    attempt(WORDS.cannotOpen, async () =>
      replace(await readPlan(new Uint8Array(await file.arrayBuffer()))),
    );
  },
);

// A file that misses its place must not take the page away.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });
}

showShell("book").append(
  h("h1", {}, TITLES.book),
  h("p.lead", {}, WORDS.lead),
  card(WORDS.startFrom, h("div.jobs", {}, ...jobs), opener),
  shelf.element,
  bench,
  notices.element,
);

const earlier = await resume().catch(() => undefined);
shelf.show();
if (earlier) {
  open(earlier);
  press.show(earlier);
}

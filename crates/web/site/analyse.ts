// The analysis page. Its address is always the link to what is on show.

import { loadJirai } from "asobi/jirai.js";
import type { Jirai, JiraiPreset } from "asobi/jirai.js";

import { FAULTS } from "../ts/mines/lines.js";
import { using } from "../ts/shared/boundary.js";
import { asError, faultOf, withFault } from "../ts/shared/errors.js";
import { fragmentOf, gameFile, MOST_BYTES, subjectIn } from "./analyse/address.js";
import type { GameFile, Sketch, Subject } from "./analyse/address.js";
import { Desk } from "./analyse/desk.js";
import { Easel } from "./analyse/easel.js";
import { GameView } from "./analyse/game.js";
import { openingCard } from "./analyse/opening.js";
import { positionOf } from "./analyse/sketches.js";
import { WORDS } from "./analyse/words.js";
import { carryControls } from "./common/carried.js";
import { foldedSteps } from "./common/controls.js";
import { h, icon, ignoreSecondTap } from "./common/dom.js";
import { language } from "./common/language.js";
import { askedIn } from "./common/link.js";
import { Notices } from "./common/notices.js";
import { showShell, TITLES } from "./common/shell.js";
import { COMMON } from "./common/words.js";
import { firstOf, requestOf } from "./mines/link.js";

/** Browsers limit how often an address is set. */
const ADDRESS_REST_MS = 330;

const EXAMPLE: Sketch = {
  kind: "position",
  rows: "#########/#########/##3212###/##2001###/##2002###/##1013###/##212####/#########/#########".split(
    "/",
  ),
  grid: "square",
  mines: 18,
};

type Opened = [Subject, step?: number | undefined];

const notices = new Notices("jirai", { ...FAULTS[language], ...WORDS.faults });
const main = showShell("analyse");
main.append(notices.element);

class AnalysisPage {
  readonly #jirai: Jirai;
  readonly #desk: Desk;
  readonly #easel: Easel;
  readonly #stage: HTMLElement;
  readonly #cards = h("div.records");
  readonly #fork = h("button", { onclick: () => this.#paintOnGame() }, WORDS.paintOnIt);
  #game: { file: GameFile; view: GameView } | undefined;
  /** Counts what is opened, so that a slow file does not overtake what came after it. */
  #turn = 0;
  #isResting = false;

  constructor(jirai: Jirai) {
    this.#jirai = jirai;
    const desk = (this.#desk = new Desk(jirai, () => this.#followInAddress()));
    const easel = (this.#easel = new Easel(desk, (error) => {
      notices.clear();
      if (error) refuse(WORDS.badEdit, error);
    }));
    const opening = openingCard({
      text: (text) => void this.open(WORDS.badInput, () => this.#readText(text)),
      file: (file) => void this.open(WORDS.badInput, () => this.#readFile(file)),
      blank: (preset) => void this.open(WORDS.badInput, () => [this.#blank(preset)]),
    });
    const share = () => void notices.share(this.#fragment);
    const toOpening = () => {
      ignoreSecondTap();
      opening.focus({ preventScroll: true });
      opening.scrollIntoView();
    };
    opening.tabIndex = -1;
    const actions = h(
      "div.actions",
      {},
      h("button.action.to-options", { onclick: toOpening }, icon("plus"), WORDS.toOpening),
      h(
        "button.action",
        { title: COMMON.share, onclick: share },
        icon("share"),
        h("span.caption", {}, COMMON.share),
      ),
    );
    const layers = h("div.layers", {}, ...Object.values(desk.layers), easel.undoButton, this.#fork);
    const tools = h("div.tools", {}, easel.brushes, desk.timeline.element, layers, desk.notes);
    const heading = h("div.heading", {}, h("h1", {}, TITLES.analyse), actions);
    this.#stage = h("div.stage", {}, heading, h("div.board", {}, desk.sheet.element, tools));
    const help = foldedSteps(WORDS.howItWorks, Object.values(WORDS.help));
    const options = h("div.options", {}, this.#cards, opening, help);
    main.prepend(this.#stage, options);
    carryControls(options);
  }

  /** Shows what the address names, or else an example. */
  async followAddress(address: string): Promise<void> {
    const { hash } = new URL(address);
    const isShown = hash && (await this.open(COMMON.badLink, () => subjectIn(hash), false));
    if (isShown || (hash && this.#cards.hasChildNodes())) return;
    await this.#show([EXAMPLE], () => true);
  }

  /** What was on show stays if this fails, and otherwise is one step Back. */
  async open(
    trouble: string,
    read: () => Opened | Promise<Opened>,
    isNew = true,
  ): Promise<boolean> {
    const turn = ++this.#turn;
    notices.clear();
    this.#stage.ariaBusy = "true";
    try {
      await this.#show(await read(), () => {
        if (turn !== this.#turn) return false;
        if (isNew) this.#leaveInHistory();
        return true;
      });
      return true;
    } catch (error) {
      if (turn === this.#turn) refuse(trouble, error);
      return false;
    } finally {
      if (turn === this.#turn) this.#stage.ariaBusy = "false";
      if (turn === this.#turn && this.#cards.hasChildNodes()) this.#followInAddress();
    }
  }

  /** `proceeds` is asked once the subject is known to be sound. */
  async #show([subject, step]: Opened, proceeds: () => boolean): Promise<void> {
    const [desk, easel] = [this.#desk, this.#easel];
    let game: { file: GameFile; view: GameView } | undefined;
    if (subject.kind === "game") {
      const read = subject.read ?? (await this.#jirai.read(subject.bytes, { language }));
      if (read.kind !== "game") throw withFault("cut", "the link's file is no game");
      game = { file: subject, view: new GameView(desk, read) };
    } else positionOf(this.#jirai, subject);
    if (!proceeds()) return;
    this.#game?.view.free();
    this.#game = game;
    desk.sheet.painter = game ? undefined : easel;
    easel.brushes.hidden = easel.undoButton.hidden = game !== undefined;
    this.#fork.hidden = !game;
    this.#cards.replaceChildren(...(game?.view.cards ?? [easel.card]));
    if (subject.kind === "game") game?.view.open(step);
    else easel.open(subject, step);
    if (game && !matchMedia("(pointer: coarse)").matches) desk.timeline.focus();
  }

  #leaveInHistory(): void {
    history.replaceState(null, "", this.#fragment);
    history.pushState(null, "");
    ignoreSecondTap();
    this.#stage.scrollIntoView({ block: "nearest" });
  }

  async #readText(text: string): Promise<Opened> {
    const link = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
    if (link?.pathname.endsWith("/analyse.html")) return subjectIn(link.hash);
    if (!link?.pathname.endsWith("/mines.html")) return this.#read(text);
    const asked = askedIn(link.search);
    delete asked.lang;
    const field = { settings: requestOf(asked), first: firstOf(asked) };
    return this.#read(using(this.#jirai.newGame(field), (game) => game.progress()));
  }

  async #readFile(file: File): Promise<Opened> {
    if (file.size > MOST_BYTES) throw withFault("heavy", `a file has at most ${MOST_BYTES} bytes`);
    return this.#read(new Uint8Array(await file.arrayBuffer()), file.name);
  }

  async #read(content: string | Uint8Array<ArrayBuffer>, name?: string): Promise<Opened> {
    const read = await this.#jirai.read(content, { language, name });
    return [read.kind === "game" ? { ...(await gameFile(content)), read } : read];
  }

  #blank(preset: JiraiPreset): Sketch {
    const { width, height, mines, grid } = this.#jirai.settings({ preset });
    return { kind: "position", rows: Array<string>(height).fill("#".repeat(width)), grid, mines };
  }

  #paintOnGame(): void {
    const sketch = this.#game?.view.sketch();
    if (sketch) void this.open(WORDS.badInput, () => [sketch]);
  }

  get #fragment(): string {
    return fragmentOf(this.#game?.file ?? this.#easel.sketch, this.#desk.timeline.place);
  }

  #followInAddress(): void {
    if (this.#isResting || location.hash === this.#fragment) return;
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      if (this.#stage.ariaBusy !== "true") this.#followInAddress();
    }, ADDRESS_REST_MS);
    history.replaceState(null, "", this.#fragment);
  }
}

/** A reader's message names the very cause, and is in English. */
function refuse(what: string, thrown: unknown): void {
  const error = asError(thrown);
  const told = faultOf(error) ? error : withFault("file", error);
  notices.problem(what, told, { file: () => WORDS.unread(error.message) });
}

await loadJirai().then(
  (jirai) => {
    const page = new AnalysisPage(jirai);
    // The page may have set its own address again before the event arrives.
    addEventListener("hashchange", ({ newURL }) => void page.followAddress(newURL));
    return page.followAddress(location.href);
  },
  (error: unknown) => notices.problem(COMMON.noEngine, error),
);

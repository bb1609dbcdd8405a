import { loadCharter } from "asobi/charter.js";
import type { Charter } from "asobi/charter.js";

import { charge, handOver } from "./charter/briefing.js";
import { lobby } from "./charter/lobby.js";
import type { Draft } from "./charter/lobby.js";
import { quiet, rulesCard } from "./charter/parts.js";
import { askToLeave, askToPlayAgain, askToReplace, askToSeal } from "./charter/questions.js";
import { reckoning } from "./charter/reckoning.js";
import { gameIn, Table } from "./charter/table.js";
import type { Game } from "./charter/table.js";
import { talks } from "./charter/talks.js";
import { WORDS } from "./charter/words.js";
import { carried } from "./common/carried.js";
import { damagedSaves } from "./common/damaged.js";
import { h, ignoreSecondTap, onLeaving } from "./common/dom.js";
import { askedIn, queryOf, withLanguage } from "./common/link.js";
import { Notices } from "./common/notices.js";
import { showShell } from "./common/shell.js";
import { onOthersWriting, setAside, store, storedText } from "./common/storage.js";
import { COMMON } from "./common/words.js";

const FEWEST_PLAYERS = 4;

const notices = new Notices("charter");
const screen = h("div.screen");
showShell("charter").append(screen, damagedSaves(notices), notices.element);

/** What was stored when this page last read or wrote its table. */
let known: string | undefined;
/** Set in the lobby, which holds no game that could fall behind. */
let lobbyDraft: (() => Draft) | undefined;
/** Set while a charge is on show. */
let coverCharge: (() => void) | undefined;

function show(content: HTMLElement[]): void {
  const isFirst = !screen.hasChildNodes();
  coverCharge = undefined;
  screen.replaceChildren(...content);
  if (isFirst) return;
  ignoreSecondTap();
  screen.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: "instant" });
}

/** The stored table, if there is one. One that is damaged is set aside. */
function tableInHand(rules: Charter): Table | undefined {
  try {
    const stored: unknown = JSON.parse(storedText("charter") ?? "null");
    return stored === null ? undefined : new Table(rules, gameIn(stored));
  } catch (error) {
    setAside("charter", null, error);
    return undefined;
  } finally {
    known = storedText("charter");
  }
}

function resume(rules: Charter): void {
  const table = tableInHand(rules);
  if (table) play(table);
  else showLobby(rules, { names: Array<string>(FEWEST_PLAYERS).fill(""), seed: "" });
}

/** Stores a game, unless another page has stored one since: then it shows that, and gives false. */
function keep(rules: Charter, game: Game | null): boolean {
  if (storedText("charter") !== known) {
    resume(rules);
    notices.caughtUp();
    return false;
  }
  if (!store("charter", game)) notices.cannotStore();
  known = storedText("charter");
  return true;
}

function advance(table: Table, change: Partial<Game>): void {
  if (keep(table.rules, Object.assign(table.game, change))) play(table);
}

function showLobby(rules: Charter, begun: Draft): void {
  const deal = (chosen: string, seated: string[]) => {
    const game = { seed: chosen, names: seated, briefed: 0, accord: {}, isSealed: false };
    const yes = () => advance(new Table(rules, game), {});
    notices.clear();
    const inHand = tableInHand(rules);
    if (inHand) show(askToReplace(inHand, { yes, no: () => show(form) }));
    else yes();
  };
  const { content: form, draft } = lobby(begun, deal);
  if (tableInHand(rules)) {
    form.unshift(h("button.row", { onclick: () => resume(rules) }, WORDS.backToTable));
  }
  lobbyDraft = draft;
  show(form);
}

function brief(table: Table, seat: number, done: () => void, wayOut: HTMLElement): void {
  const cover = () => show([...handOver(table, seat, reveal), wayOut, rulesCard()]);
  const reveal = () => {
    show([...charge(table, seat, done), rulesCard()]);
    coverCharge = cover;
  };
  cover();
}

function leave({ rules, game }: Table): void {
  if (keep(rules, null)) showLobby(rules, { names: game.names, seed: "" });
}

function leaveButton(table: Table): HTMLElement {
  const ask = () => show(askToLeave(table, { yes: () => leave(table), no: () => play(table) }));
  return quiet(WORDS.leaveTable, ask);
}

/** Shows the screen that the game has reached. */
function play(table: Table): void {
  const { game } = table;
  lobbyDraft = undefined;
  // A seed in the address would give every charge away, and start over at a reload.
  history.replaceState(null, "", withLanguage(location.pathname));
  if (game.isSealed) {
    const link = queryOf({ players: game.names.length, seed: game.seed });
    const again = () => {
      show(askToPlayAgain(table, { yes: () => leave(table), no: () => play(table) }));
    };
    show(reckoning(table, { again, share: () => void notices.share(`?${link}`) }));
  } else if (game.briefed < game.names.length) {
    const seat = game.briefed + 1;
    brief(table, seat, () => advance(table, { briefed: seat }), leaveButton(table));
  } else {
    showTalks(table);
  }
}

function showTalks(table: Table): void {
  const { rules, game, clauses } = table;
  const back = () => play(table);
  const content = talks(table, {
    settle(clause, setting) {
      game.accord[clause] = setting;
      keep(rules, game);
    },
    peek: (seat) => brief(table, seat, back, quiet(WORDS.cancel, back)),
    seal() {
      const accord = Object.fromEntries(clauses.map(({ id }) => [id, game.accord[id] ?? ""]));
      show(askToSeal(table, { yes: () => advance(table, { accord, isSealed: true }), no: back }));
    },
  });
  show([...content, rulesCard(), leaveButton(table)]);
}

/** A link fills in the lobby, so a game in hand stays until the new table is dealt. */
function openLink(rules: Charter): boolean {
  const { seed, players = String(FEWEST_PLAYERS) } = askedIn(location.search);
  if (seed === undefined) return false;
  // The engine judges the text, and names it if it is no number.
  const names = rules.deal(seed, players as unknown as number).charges.map(() => "");
  showLobby(rules, { names, seed, isLinked: true });
  return true;
}

function begin(rules: Charter): void {
  const draft = carried("lobby", () => lobbyDraft?.());
  if (draft) showLobby(rules, draft);
  else if (!notices.attempt(COMMON.badLink, () => openLink(rules))) resume(rules);
  onLeaving(() => coverCharge?.());
  onOthersWriting(() => {
    if (!lobbyDraft && storedText("charter") !== known) resume(rules);
  });
}

await loadCharter().then(begin, (error: unknown) => {
  show([h("h1", {}, COMMON.titles.charter)]);
  notices.problem(COMMON.noEngine, error);
});

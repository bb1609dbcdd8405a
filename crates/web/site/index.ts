import { h } from "./common/dom.js";
import { withLanguage } from "./common/link.js";
import { resultsOf, streaksOf } from "./common/results.js";
import { showShell, TITLES } from "./common/shell.js";
import { onOthersWriting } from "./common/storage.js";
import { COMMON } from "./common/words.js";
import { analysisPreview, cablePreview, cat, mazePreview, minesPreview } from "./front/previews.js";

interface Door {
  title: string;
  text: string;
  href: string;
  /** The link to today's puzzle, and the page and name that its results are kept under. */
  daily?: { href: string; page: string; id: string };
  draw: (host: HTMLElement) => Promise<void> | void;
}

const DOORS: Door[] = [
  {
    title: TITLES.mines,
    text: COMMON.front.mines,
    href: "mines.html",
    daily: { href: "mines.html?daily", page: "mines", id: "mines" },
    draw: minesPreview,
  },
  {
    title: TITLES.mazes,
    text: COMMON.front.mazes,
    href: "mazes.html",
    daily: { href: "mazes.html?daily", page: "mazes", id: "maze" },
    draw: (host) => mazePreview(host, "circle:7:backtracker:centre-out:4", "blue"),
  },
  {
    title: COMMON.front.arrowsTitle,
    text: COMMON.front.arrows,
    href: "mazes.html?kind=arrows",
    daily: { href: "mazes.html?daily&kind=arrows", page: "mazes", id: "arrows" },
    draw: (host) => mazePreview(host, "packed1:heart:15:hard:77", "black"),
  },
  {
    title: TITLES["own-maze"],
    text: COMMON.front.ownMaze,
    href: "own-maze.html",
    draw: (host) => mazePreview(host, { mask: cat(), cells: 150, seed: 3 }, "wood"),
  },
  {
    title: TITLES.book,
    text: COMMON.front.book,
    href: "book.html",
    draw: (host) => host.append(h("img", { src: "book.svg", alt: "" })),
  },
  {
    title: TITLES.cable,
    text: COMMON.front.cable,
    href: "cable.html",
    daily: { href: "cable.html?daily", page: "cable", id: "cable" },
    draw: cablePreview,
  },
  {
    title: TITLES.charter,
    text: COMMON.front.charter,
    href: "charter.html",
    draw: (host) => host.append(h("img", { src: "wreck.svg", alt: "" })),
  },
  {
    title: TITLES.analyse,
    text: COMMON.front.analyse,
    href: "analyse.html",
    draw: analysisPreview,
  },
];

function dailyLink(title: string, { href, page, id }: Required<Door>["daily"]): HTMLElement[] {
  const caption = COMMON.front.daily;
  const properties = { href: withLanguage(href), ariaLabel: `${caption}: ${title}` };
  const streak = h("small");
  const showStreak = () => {
    const { current, isDoneToday } = streaksOf(resultsOf(page), id);
    streak.textContent = current > 0 ? `${isDoneToday ? "✓ " : ""}${COMMON.streak(current)}` : "";
  };
  showStreak();
  onOthersWriting(showStreak);
  return [h("a.daily", properties, caption), streak];
}

function doorCard({ title, text, href, daily, draw }: Door): HTMLElement {
  const preview = h("div.preview", { inert: true });
  // A door works without its picture, and the page behind it tells what is wrong.
  Promise.resolve(draw(preview)).catch(() => preview.replaceChildren());
  const name = h("h2", {}, h("a", { href: withLanguage(href) }, title));
  const words = h(
    "div.words",
    {},
    name,
    h("p", {}, text),
    ...(daily ? dailyLink(title, daily) : []),
  );
  return h("article.door", {}, preview, words);
}

function makersCard(): HTMLElement {
  const code = `<script type="module" src="asobi/define.js"></script>
<jirai-board grid="hex"></jirai-board>`;
  const title = h("h2", {}, COMMON.front.makersTitle);
  return h("article.makers", {}, title, h("p", {}, COMMON.front.makers), h("pre", {}, code));
}

showShell().append(
  h("div.hero", {}, h("h1", {}, COMMON.front.title), h("p.lead", {}, COMMON.front.lead)),
  h("div.doors", {}, ...DOORS.map(doorCard), makersCard()),
);

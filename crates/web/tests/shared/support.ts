import type { Locator, Page } from "playwright-core";

import type { Visit } from "../support/browser.js";
import { middleOf } from "../support/input.js";
import type { Point } from "../support/input.js";

export const PHONE = { devices: ["phone" as const] };
export const DESKTOP = { devices: ["desktop" as const] };
export const LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 340 } };

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Opens a page with these tags, and waits for their boards. */
export async function showBoards({ open, page }: Visit, tags: string, lang?: string) {
  await open(`${tags}<script type="module">import "asobi/define.js"</script>`, lang);
  await page.evaluate(async () => {
    const boards = document.querySelectorAll<HTMLElementTagNameMap["cable-board"]>(
      "jirai-board, meikyuu-board, cable-board",
    );
    await Promise.all([...boards].map((tag) => tag.ready));
  });
}

/** Two taps or clicks in one place. They carry their own times, which a page in real time goes by. */
export async function doubleTap({ page, device }: Visit, target: Locator | Point) {
  const place = "x" in target ? target : await middleOf(target);
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [index, delay] of [0, 0.05, 0.2, 0.25].entries()) {
    const [timestamp, isDown] = [began + delay, index % 2 === 0];
    if (device === "phone") {
      const type = isDown ? "touchStart" : "touchEnd";
      const touchPoints = isDown ? [place] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    } else {
      const type = isDown ? "mousePressed" : "mouseReleased";
      const press = { button: "left", clickCount: 1 + (index >> 1) } as const;
      await session.send("Input.dispatchMouseEvent", { type, ...place, ...press, timestamp });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export async function doubleEnter(page: Page) {
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
}

/** Whether all of it lies within the window. */
export function isInSight(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    return width > 0 && Math.min(left, top, clientWidth - right, clientHeight - bottom) > -1;
  });
}

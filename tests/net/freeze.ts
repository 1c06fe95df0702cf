import { expect } from "@playwright/test";

/**
 * Hides and freezes a page, as a phone does in the background, and returns the way to bring it back. Chromium
 * ignores the request while Playwright holds the page in focus, and only Playwright's own session can let go.
 */
export async function freeze({ page }) {
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client;
  const froze = await page.evaluateHandle(() => {
    const events = [];
    document.addEventListener("freeze", ({ type }) => events.push(type));
    return events;
  });
  await session.send("Emulation.setFocusEmulationEnabled", { enabled: false });
  await session.send("Page.setWebLifecycleState", { state: "frozen" });

  return async () => {
    await session.send("Page.setWebLifecycleState", { state: "active" });
    await session.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    expect(await froze.jsonValue()).toEqual(["freeze"]);
  };
}

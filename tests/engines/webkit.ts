import { expect } from "@playwright/test";
import { Builder, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import type { Driver } from "./driver";
import { findProgram } from "./programs";

/** WebKitGTK's MiniBrowser, through WebDriver. It needs a display. */
export async function webkit(downloads): Promise<Driver> {
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const port = 4444;
  const service = new DriverService(findProgram("WebKitWebDriver"), {
    port,
    args: [`--port=${port}`],
    loopback: true,
    // It saves files in its home folder.
    env: {
      PATH,
      DISPLAY,
      XAUTHORITY,
      HOME: downloads,
      LANGUAGE: "en_US",
      // With no GPU, an emulated one is much the slower way to draw.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    },
  });
  const session = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  const evaluate = (script, ...values) => session.executeScript(script, ...values);
  const inner = () => evaluate(() => ({ width: innerWidth, height: innerHeight }));
  return {
    goto: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    async resize({ width, height }) {
      const bars = await evaluate(() => outerHeight - innerHeight);
      await session
        .manage()
        .window()
        .setRect({ width, height: height + bars });
      await expect.poll(inner).toEqual({ width, height });
    },
    evaluate,
    move: ({ x, y }) =>
      session
        .actions()
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .perform(),
    press: () => session.actions().press().perform(),
    release: () => session.actions().release().perform(),
    type: (text) => session.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    screenshot: () => session.takeScreenshot(),
    upload: (css, path) => session.findElement({ css }).sendKeys(path),
    close: () => session.quit().finally(() => service.kill()),
  };
}

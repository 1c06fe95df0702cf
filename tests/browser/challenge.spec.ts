import { readFileSync } from "node:fs";
import { expect, test } from "../support/page";

const sample = (name) => readFileSync(`tests/data/stored/${name}.txt`, "utf8").trim();

test("a challenge is sent, and a link opened in the running tab is hunted, reloaded and answered", async ({
  game,
}) => {
  const link = game.page.getByRole("textbox", { name: "Challenge link" });
  await game.open("?play=challenge&pace=instant");
  await game.say("random", "ready");
  await expect(link).toHaveValue(/\/#challenge=1\w+$/);

  const follow = (code) => game.page.evaluate((hash) => location.assign(hash), `#challenge=${code}`);
  await follow(sample("challenge-v1").slice(0, -3));
  await expect(game.alert).toContainText("cut short");
  await follow(`${sample("challenge-v1")}.`);
  await expect(game.page.getByText("Challenge from Ann")).toBeVisible();
  await game.say("random", "ready", "J10");
  await expect(game.lines).toHaveCount(1);
  await game.reload();
  await expect(game.lines).toHaveCount(1);
  await game.say("resign");
  await expect(link).toHaveValue(/#challenge=/);
  await game.page.goBack();
  await expect(game.button("Your reply to Ann: no result yet")).toBeVisible();
});

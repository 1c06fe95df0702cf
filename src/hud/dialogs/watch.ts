import { type Pair, SEATS, withSeat } from "../../engine";
import { type App, BOT_NAMES, type BotName } from "../../game";
import { button } from "../dom";
import { choice } from "./choice";
import { type Dialog, dialog } from "./dialog";

export function watchDialog(app: App): Dialog {
  let bots: Pair<BotName> = ["admiral", "captain"];
  const choices = SEATS.map((seat) => {
    const picker = choice(seat === 0 ? "First bot" : "Second bot", BOT_NAMES, (bot) => {
      bots = withSeat(bots, seat, bot);
    });
    picker.show(bots[seat]);
    return picker.node;
  });
  const start = button("Start", () => app.send({ type: "watch", bots }), { class: "primary" });
  const watch = dialog("Watch two bots", [...choices, start]);
  start.addEventListener("click", watch.close);
  return watch;
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Pair, SEATS, withSeat } from "../../engine";
import { Button, Choice, Dialog } from "../../platform/controls";
import { BOT_NAMES, type BotName } from "../../platform/opponents";
import { t } from "../words";

export function Watch(): JSX.Element {
  const [bots, setBots] = useState<Pair<BotName>>(["admiral", "captain"]);
  return (
    <Dialog title={t.watch.title}>
      {SEATS.map((seat) => (
        <Choice
          legend={t.watch.seats[seat]}
          values={BOT_NAMES}
          chosen={bots[seat]}
          nameOf={(bot) => t.bot[bot]}
          onChoose={(bot) => setBots(withSeat(bots, seat, bot))}
        />
      ))}
      <Button class="primary" sends={{ type: "watch", bots }}>
        {t.watch.start}
      </Button>
    </Dialog>
  );
}

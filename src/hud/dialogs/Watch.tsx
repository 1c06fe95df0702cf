import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Pair, SEATS, withSeat } from "../../engine";
import { BOT_NAMES, type BotName } from "../../game";
import { t } from "../../messages";
import { Button } from "../controls/Button";
import { Choice } from "../controls/Choice";
import { Dialog } from "../controls/Dialog";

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

import { botService } from "../../bots";
import { type Attempt, accept, branch, bySeat, type Pair, type Square } from "../../engine";
import type { BotPort } from "../../match/model";
import { entropy, type GameOptions, playInTerminal } from "../play";
import { terminalText } from "../words";
import type { Entrant } from "./entrants";
import { type Fault, faultText } from "./fault";
import { type Guest, openGuest } from "./guest";

/** A user's bot names one square at a time, so it is asked again for each shot of a salvo. */
async function salvoBy(
  guest: Guest,
  { seed, chart, rules, shots }: Parameters<BotPort["aim"]>[0],
): Promise<Attempt<readonly Square[], Fault>> {
  const called: Square[] = [];
  while (called.length < shots) {
    const aimed = await guest.aim(branch(seed, called.length), chart, rules, called);
    if (!aimed.ok) return aimed;
    called.push(aimed.value);
  }
  return accept(called);
}

/** One game through the ordinary machine. A user's bot takes the seat of a Cadet, who carries on after a fault. */
export async function watch(
  entrants: Pair<Entrant>,
  { seed = entropy(), ...options }: GameOptions,
): Promise<void> {
  const guests = new Map(
    entrants.flatMap((each) => ("module" in each ? [[each.name, openGuest(each.module)]] : [])),
  );

  /** Gives nothing if the name is no guest's, or if that guest has had a fault. */
  async function ask<Move>(
    name: string | undefined,
    question: (guest: Guest) => Promise<Attempt<Move, Fault>>,
  ): Promise<Move | undefined> {
    const guest = name && guests.get(name);
    if (!guest) return undefined;
    const reply = await question(guest);
    if (reply.ok) return reply.value;
    // No longer there once the viewer has left.
    if (guests.delete(name)) console.log(terminalText.arena.watchFault(name, seed, faultText(reply.refusal)));
    guest.close();
    return undefined;
  }

  const bots: BotPort = {
    ...botService,
    async hide(request) {
      await ask(request.guest, (guest) => guest.begin(request.seed));
      const fleet = await ask(request.guest, (guest) => guest.hide(request.seed, request.rules));
      return fleet ?? botService.hide(request);
    },
    aim: async (request) =>
      (await ask(request.guest, (guest) => salvoBy(guest, request))) ?? botService.aim(request),
  };

  await playInTerminal(
    {
      type: "watch",
      bots: bySeat((seat) => {
        const entrant = entrants[seat];
        return "bot" in entrant ? entrant.bot : "cadet";
      }),
      guests: bySeat((seat) => ("module" in entrants[seat] ? entrants[seat].name : undefined)),
    },
    { ...options, seed },
    bots,
  );
  for (const guest of guests.values()) guest.close();
  guests.clear();
}

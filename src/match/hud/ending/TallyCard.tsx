import type { JSX } from "preact";
import { isHit, other, SEATS, type Seat, shipsAfloat } from "../../../engine";
import { Table } from "../../../platform/controls";
import { nameOf } from "../../text";
import { t } from "../../words";
import { useHud } from "../context";

/** For a game with no score: both sides' shooting. */
export function TallyCard(): JSX.Element {
  const { match } = useHud().view;
  const { waters } = match;
  const words = t.ending.tally;
  const row = (name: string, count: (seat: Seat) => number): readonly (string | number)[] => [
    name,
    ...SEATS.map(count),
  ];
  return (
    <section class="ending-card" aria-label={words.title}>
      <Table
        heads={[words.title, ...SEATS.map((seat) => nameOf(match, seat))]}
        rows={[
          row(words.shots, (seat) => waters[other(seat)].shots.length),
          row(words.hits, (seat) => waters[other(seat)].shots.filter(isHit).length),
          row(words.afloat, (seat) => shipsAfloat(waters[seat].shots, waters[seat].rules).length),
        ]}
      />
      <p>{t.ending.score.unranked[match.practice ? "practice" : "noBot"]}</p>
    </section>
  );
}

import type { JSX } from "preact";
import { Button } from "../../../platform/controls";
import { MEDAL_NAMES } from "../../model";
import type { EndingView } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";
import { Medal } from "../medals/Medal";

const MOST_SHOWN = 3;

/** The medals of this game or, if it earned none, some to try for. */
export function MedalsCard({ ending: { medals, toTry } }: { readonly ending: EndingView }): JSX.Element {
  const { view, showDialog } = useHud();
  const words = t.ending.medals;
  const [won, all] = [view.medals.length, MEDAL_NAMES.length];
  return (
    <section class="ending-card ending-medals" aria-label={words.title}>
      {medals.length === 0 && <h3>{toTry.length > 0 ? words.toTry : words.count(won, all)}</h3>}
      {medals.length + toTry.length === 0 && <p>{won < all ? words.noneHere : words.allWon}</p>}
      <ul>
        {medals.slice(0, MOST_SHOWN).map(({ medal, isNew }) => (
          <Medal key={medal} medal={medal} isWon>
            {isNew && <em>{words.isNew}</em>}
          </Medal>
        ))}
        {medals.length === 0 &&
          toTry.slice(0, MOST_SHOWN).map((medal) => <Medal key={medal} medal={medal} isWon={false} />)}
      </ul>
      {medals.length > MOST_SHOWN && (
        <Button onClick={() => showDialog("records")}>{words.more(medals.length - MOST_SHOWN)}</Button>
      )}
    </section>
  );
}

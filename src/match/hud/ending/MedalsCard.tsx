import type { JSX } from "preact";
import { Button } from "../../../platform/controls";
import type { EndingView } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";
import { Medal } from "../medals/Medal";

const MOST_SHOWN = 3;

/** The medals of this game or, if it earned none, some to try for. */
export function MedalsCard({ ending: { medals, unwon } }: { readonly ending: EndingView }): JSX.Element {
  const { showDialog } = useHud();
  const words = t.ending.medals;
  return (
    <section class="ending-card ending-medals" aria-label={words.title}>
      {medals.length === 0 && <h3>{unwon.length > 0 ? words.toTry : words.allWon}</h3>}
      <ul>
        {medals.slice(0, MOST_SHOWN).map(({ medal, isNew }) => (
          <Medal key={medal} medal={medal} isWon>
            {isNew && <em>{words.isNew}</em>}
          </Medal>
        ))}
        {medals.length === 0 &&
          unwon.slice(0, MOST_SHOWN).map((medal) => <Medal key={medal} medal={medal} isWon={false} />)}
      </ul>
      {medals.length > MOST_SHOWN && (
        <Button onClick={() => showDialog("records")}>{words.more(medals.length - MOST_SHOWN)}</Button>
      )}
    </section>
  );
}

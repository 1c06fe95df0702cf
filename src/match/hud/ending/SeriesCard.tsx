import type { JSX } from "preact";
import { SEATS } from "../../../engine";
import { nameOf, seriesText } from "../../text";
import { t } from "../../words";
import { useHud } from "../context";

/** The running score of this game and the rematches before it. */
export function SeriesCard(): JSX.Element {
  const { view } = useHud();
  const { wins, draws } = view.series;
  return (
    <div class="ending-card series" role="img" aria-label={seriesText(view)}>
      <h3>{t.ending.series.title}</h3>
      <div class="series-sides">
        {SEATS.map((seat) => (
          <p key={seat}>
            <b>{wins[seat]}</b> <span>{nameOf(view.match, seat)}</span>
          </p>
        ))}
      </div>
      {draws > 0 && <small>{t.ending.series.draws(draws)}</small>}
    </div>
  );
}

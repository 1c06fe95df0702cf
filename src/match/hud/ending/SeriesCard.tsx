import type { JSX } from "preact";
import { SEATS } from "../../../engine";
import { classes, widthInLetters } from "../../../platform/controls";
import { nameOf, seriesText } from "../../text";
import { t } from "../../words";
import { useHud } from "../context";

/** The widest name, in letters, that fits in half of the card. */
const WIDEST_BESIDE = 11;

/** The running score of this game and the rematches before it. */
export function SeriesCard(): JSX.Element {
  const { view, layout } = useHud();
  const { wins, draws } = view.series;
  const letters = Math.max(...SEATS.map((seat) => widthInLetters(nameOf(view.match, seat))));
  const isStacked = layout.form === "short" || letters > WIDEST_BESIDE;
  return (
    <div class="ending-card series" role="img" aria-label={seriesText(view)}>
      <h3>{t.ending.series.title}</h3>
      <div class={classes("series-sides", isStacked && "stacked")} style={{ "--letters": letters }}>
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

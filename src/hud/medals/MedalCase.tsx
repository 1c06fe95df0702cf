import type { JSX } from "preact";
import { MEDAL_NAMES } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Unsaved } from "../controls/Unsaved";
import { Medal } from "./Medal";

/** Every medal, won or not. */
export function MedalCase(): JSX.Element {
  const { medals } = useHud().view;
  return (
    <>
      <h3>{t.ending.medals.count(medals.length, MEDAL_NAMES.length)}</h3>
      <Unsaved what="medals" />
      <ul class="medal-case">
        {MEDAL_NAMES.map((name) => (
          <Medal key={name} medal={name} isWon={medals.some(({ medal }) => medal === name)} />
        ))}
      </ul>
    </>
  );
}

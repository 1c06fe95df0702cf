import type { JSX } from "preact";
import { UnsavedNote } from "../../../platform/controls";
import { MEDALS } from "../../documents/medals";
import { MEDAL_NAMES } from "../../model";
import { t } from "../../words";
import { useHud } from "../context";
import { Medal } from "./Medal";

/** Every medal, won or not. */
export function MedalCase(): JSX.Element {
  const { medals } = useHud().view;
  return (
    <>
      <h3>{t.ending.medals.count(medals.length, MEDAL_NAMES.length)}</h3>
      <UnsavedNote what={MEDALS} />
      <ul class="medal-case">
        {MEDAL_NAMES.map((name) => (
          <Medal key={name} medal={name} isWon={medals.some(({ medal }) => medal === name)} />
        ))}
      </ul>
    </>
  );
}

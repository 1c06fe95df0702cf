import type { JSX } from "preact";
import type { Result } from "../../result";
import { t } from "../../words";
import { FlagshipFace, RefitEmblem } from "../art";
import { PatrolMedals } from "../port/PatrolMedals";

export function Build({ refits }: Pick<Result, "refits">): JSX.Element | undefined {
  if (refits.length === 0) return undefined;
  return (
    <ul class="final-build" aria-label={t.patrolEnding.build}>
      {refits.map((name) => (
        <li key={name}>
          <RefitEmblem refit={name} />
          {t.names.refit[name].name}
        </li>
      ))}
    </ul>
  );
}

/** What this patrol was the first to open or win. */
export function Earned({
  earned: { grade, vessels, medals },
}: Pick<Result, "earned">): JSX.Element | undefined {
  const words = t.patrolEnding;
  const opened = [
    ...(grade ? [words.gradeOpened(grade)] : []),
    ...vessels.map((vessel) => words.vesselOpened(t.names.vessel[vessel])),
  ];
  if (opened.length + medals.length === 0) return undefined;
  return (
    <section class="frame-card final-earned" aria-label={words.earned}>
      {opened.length > 0 && <b>{opened.join(" ")}</b>}
      {medals.length > 0 && <PatrolMedals medals={medals} won={medals} />}
    </section>
  );
}

/** The last word of the flagship that ended the patrol, if one did. */
export function Triumph({ result: { seas, isWon } }: { readonly result: Result }): JSX.Element | undefined {
  const flagship = seas.filter(({ isFlagship }) => isFlagship).length - 1;
  const [last, words] = [seas.at(-1), t.names.flagships[flagship]];
  if (isWon || !last?.isFlagship || last.isCleared || !words) return undefined;
  return (
    <p class="frame-card final-triumph">
      <FlagshipFace flagship={flagship} />
      <span>
        <b>{words.name}</b> <q>{words.triumph}</q>
      </span>
    </p>
  );
}

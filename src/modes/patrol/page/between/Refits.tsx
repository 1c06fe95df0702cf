import type { JSX } from "preact";
import { Button, classes } from "../../../../platform/controls";
import type { RunView } from "../../model";
import { REFITS, type RefitName, SLOTS } from "../../rules";
import { t } from "../../words";
import { RefitEmblem } from "../art";

interface Props {
  readonly run: RunView;
}

interface FaceProps extends Props {
  readonly refit: RefitName;
  /** The number by which it is typed, or a word in its place. */
  readonly tag: number | string;
  readonly lit?: boolean;
}

function RefitFace({ run, refit, tag, lit = false }: FaceProps): JSX.Element {
  const { name, text } = t.names.refit[refit];
  const { family } = REFITS[refit];
  return (
    <span class="refit-face" data-family={family}>
      <RefitEmblem refit={refit} lit={lit} />
      <small>
        {tag} · {t.names.family[family]}
      </small>{" "}
      <b>{name}</b> <span>{text(run.tuning.refits[refit] ?? 0)}</span>
    </span>
  );
}

/** The refits on offer. Once one is taken, they stay to show which. */
export function Offer({
  run,
  onChoose,
}: Props & { readonly onChoose: (choice: number) => void }): JSX.Element {
  const isOpen = run.stage === "refit";
  const taken = run.offer.find((refit) => run.refits.includes(refit));
  const ask = run.refits.length < SLOTS ? t.between.take : t.between.swap;
  return (
    <section class={classes("between-offer", isOpen && "current")}>
      <div class="between-ask">
        <h2 tabIndex={-1}>{isOpen ? ask : taken ? t.between.taken : t.between.skipped}</h2>
        {isOpen && <Button sends={{ type: "skipRefit" }}>{t.between.skip}</Button>}
      </div>
      <div class="between-cards">
        {run.offer.map((refit, i) => (
          <Button
            key={refit}
            class={classes("between-card", !isOpen && refit !== taken && "passed")}
            data-family={REFITS[refit].family}
            disabled={!isOpen}
            onClick={() => onChoose(i + 1)}
          >
            <RefitFace run={run} refit={refit} tag={i + 1} lit={refit === taken} />
          </Button>
        ))}
      </div>
    </section>
  );
}

interface DropProps extends Props {
  /** Of the offer, from 1. */
  readonly choice: number;
  readonly onBack: () => void;
}

/** With every slot full, a new refit takes the place of one that is held. */
export function Drop({ run, choice, onBack }: DropProps): JSX.Element {
  const incoming = run.offer[choice - 1];
  return (
    <section class="between-drop current">
      <div class="between-ask">
        <h2 tabIndex={-1}>{t.between.drop}</h2>
        <Button onClick={onBack}>{t.button.back}</Button>
      </div>
      <div class="between-cards">
        {incoming && <RefitFace run={run} refit={incoming} tag={t.between.incoming} lit />}
        {run.refits.map((refit, i) => (
          <Button key={refit} class="between-card" sends={{ type: "takeRefit", choice, drop: i + 1 }}>
            <RefitFace run={run} refit={refit} tag={i + 1} />
          </Button>
        ))}
      </div>
    </section>
  );
}

export function Held({ run }: Props): JSX.Element {
  return (
    <section class="between-held">
      <div class="between-ask">
        <h2 tabIndex={-1}>
          {t.between.held} {run.refits.length}/{SLOTS}
        </h2>
      </div>
      <div class="between-cards">
        {Array.from({ length: SLOTS }, (_, i) => {
          const refit = run.refits[i];
          return refit ? (
            <RefitFace key={refit} run={run} refit={refit} tag={i + 1} />
          ) : (
            <RefitEmblem key={i} />
          );
        })}
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import { chanceAt, likeliest, type Square } from "../../engine";
import { type AdviserView, isHuntOver, type Naming } from "../../game";
import { t } from "../../messages";
import { isTyping } from "../browser/focus";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { classes, Panel } from "../controls/Panel";

const ANSWERS = ["miss", "hit", "sunk"] as const;

function noteOn({ hunt, advice, called, odds, isThinking }: AdviserView): string {
  if (isHuntOver(hunt)) return t.adviser.remembers;
  if (!advice || !called || !odds) return isThinking ? t.adviser.thinking : t.adviser.noAdvice;
  const chanceOf = (square: Square): number => chanceAt(odds, square, hunt.rules);
  const chance = chanceOf(called);
  if (called !== advice) return t.adviser.picked(chance, odds.exact, advice);
  const [best = advice] = likeliest(odds, hunt.chart, hunt.rules);
  // The first note is kept for saying that any square may be picked.
  const isSurprise = hunt.chart.length > 0 && Math.round(100 * chanceOf(best)) > Math.round(100 * chance);
  return isSurprise ? t.adviser.advisedOver(chance, odds.exact, best) : t.adviser.advised(chance, odds.exact);
}

function Called({ square }: { readonly square: Square | undefined }): JSX.Element {
  return square ? (
    <>
      <span class="column">{t.square(square)[0]}</span>
      {square.slice(1)}
    </>
  ) : (
    <>…</>
  );
}

function Ships(naming: Naming): JSX.Element {
  const { kind, ships } = naming;
  return (
    <fieldset class="ships">
      <legend>{t.adviser.whichShip(naming)}</legend>
      {ships.map((ship, i) => (
        <Button focused={i === 0 && !isTyping()} sends={{ type: "answer", kind, ship }}>
          {t.adviser.ship(ship)}
        </Button>
      ))}
      {kind === "hit" && (
        <Button sends={{ type: "answer", kind, ship: undefined }}>{t.adviser.notSaid}</Button>
      )}
      <Button sends={{ type: "back" }}>{t.button.cancel}</Button>
    </fieldset>
  );
}

function Answers(): JSX.Element {
  return (
    <fieldset>
      <legend>{t.adviser.question}</legend>
      {ANSWERS.map((kind) => (
        <Button class={kind} sends={{ type: "answer", kind, ship: undefined, asksShip: true }}>
          {t.adviser.answer[kind]}
        </Button>
      ))}
    </fieldset>
  );
}

/** The square to call and the answers to it, or the finish. */
export function Call(adviser: AdviserView): JSX.Element {
  const { layout } = useHud();
  const { hunt, called, naming, isThinking } = adviser;
  const isOver = isHuntOver(hunt);
  const last = hunt.chart.at(-1);
  return (
    <Panel class={classes("adviser-call", isOver && "over")} area={layout.panels.report}>
      <div role="status" class={classes(naming && layout.form !== "wide" && "unseen")} aria-busy={isThinking}>
        <span class="unseen">{naming ? t.adviser.whichShip(naming) : last && t.adviser.heard(last)} </span>
        <h2>{isOver ? t.adviser.over : t.adviser.call}</h2>{" "}
        <strong>{isOver ? t.adviser.shots(hunt.chart.length) : <Called square={called} />}</strong>{" "}
        <p>{noteOn(adviser)}</p>
      </div>
      {isOver && (
        <Button class="primary" sends={{ type: "rematch" }}>
          {t.adviser.again}
        </Button>
      )}
      {!isOver && (naming ? <Ships {...naming} /> : <Answers />)}
    </Panel>
  );
}

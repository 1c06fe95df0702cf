import type { JSX } from "preact";
import { chanceAt, likeliest, type Square } from "../../../engine";
import { useHud } from "../../../match/hud/context";
import { isTyping } from "../../../platform/browser/focus";
import { Button, classes, Panel } from "../../../platform/controls";
import type { AdviserView, EchoQuestion, Naming, Question } from "../model";
import { isTableGameOver } from "../tableGame";
import { t } from "../words";

const ANSWERS = ["miss", "hit", "sunk"] as const;

function noteOn({ game, advice, called, odds, isThinking }: AdviserView): string {
  if (isTableGameOver(game)) return t.adviser.remembers;
  if (!advice || !called || !odds) return isThinking ? t.adviser.thinking : t.adviser.noAdvice;
  const chanceOf = (square: Square): number => chanceAt(odds, square, game.rules);
  const chance = chanceOf(called);
  if (called !== advice) return t.adviser.picked(chance, odds.exact, advice);
  const [best = advice] = likeliest(odds, game.chart, game.rules);
  // The first note is kept for saying that any square may be picked.
  const isSurprise = game.chart.length > 0 && Math.round(100 * chanceOf(best)) > Math.round(100 * chance);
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

function Echoes({ square, echoes }: EchoQuestion): JSX.Element {
  return (
    <fieldset
      class="echoes"
      style={{ "--across": Math.min(8, Math.max(4, Math.ceil((echoes.length + 2) / 2))) }}
    >
      <legend>{t.adviser.whichEcho(square)}</legend>
      {echoes.map((echo, i) => (
        <Button
          focused={i === 0 && !isTyping()}
          sends={{ type: "answer", kind: "miss", ship: undefined, echo }}
        >
          {echo}
        </Button>
      ))}
      <Button class="cancel" sends={{ type: "back" }}>
        {t.button.cancel}
      </Button>
    </fieldset>
  );
}

const questionText = (question: Question): string =>
  question.kind === "miss" ? t.adviser.whichEcho(question.square) : t.adviser.whichShip(question);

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
  const { game, called, question, isThinking } = adviser;
  const isOver = isTableGameOver(game);
  const last = game.chart.at(-1);
  return (
    <Panel class={classes("adviser-call", isOver && "over")} data-next-step area={layout.panels.report}>
      <div
        role="status"
        class={classes(question && layout.form !== "wide" && "unseen")}
        aria-busy={isThinking}
      >
        <span class="unseen">{question ? questionText(question) : last && t.adviser.heard(last)} </span>
        <h2>{isOver ? t.adviser.over : t.adviser.call}</h2>{" "}
        <strong>{isOver ? t.adviser.shots(game.chart.length) : <Called square={called} />}</strong>{" "}
        <p>{noteOn(adviser)}</p>
      </div>
      {isOver && (
        <Button class="primary" sends={{ type: "rematch" }}>
          {t.adviser.again}
        </Button>
      )}
      {!isOver && !question && <Answers />}
      {question && (question.kind === "miss" ? <Echoes {...question} /> : <Ships {...question} />)}
    </Panel>
  );
}

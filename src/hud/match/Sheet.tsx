import type { JSX } from "preact";
import type { View } from "../../game";
import { rect } from "../../layout";
import { boardsText, type Query, rulesText, shipsText, shotsText, t } from "../../messages";
import { pageIn } from "../activities";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Panel } from "../controls/Panel";
import { useNewScreen } from "../hooks";
import { nextRules } from "../newGame/nextRules";
import { CommandList } from "./CommandList";

const CONTENTS: Readonly<Record<Query["what"], (view: View) => JSX.Element>> = {
  help: () => <CommandList />,
  board: ({ match }) => <pre>{boardsText(match)}</pre>,
  shots: ({ match }) => <p class="prose">{shotsText(match)}</p>,
  ships: ({ match }) => <p class="prose">{shipsText(match)}</p>,
  rules: (view) => (
    <p class="prose">{rulesText(nextRules(view), view.screen === "match" ? view.match.rules : undefined)}</p>
  ),
};

/** The text panel over the game, for typed questions such as `draw board`. */
export function Sheet({ what }: { readonly what: Query["what"] }): JSX.Element {
  const { view, layout, showSheet } = useHud();
  const { form, panels, unit } = layout;
  const top = (form === "short" ? 0 : panels.status.y + panels.status.height) + 4 * unit;
  useNewScreen();
  return (
    <Panel class="sheet" area={rect(0, top, 0, panels.bar.y - 4 * unit - top)}>
      <section class="card" aria-labelledby="sheet-title" tabIndex={0}>
        <div class="card-head">
          <h2 id="sheet-title">{t.sheet[what]}</h2>
          <Button onClick={() => showSheet(undefined)}>{t.button.close}</Button>
        </div>
        <div aria-live="polite">{pageIn(view)?.sheet?.(what, view) ?? CONTENTS[what](view)}</div>
      </section>
    </Panel>
  );
}

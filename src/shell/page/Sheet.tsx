import type { JSX } from "preact";
import { CommandList } from "../../match/hud/HelpLists";
import { boardsText, rulesText, shipsText, shotsText } from "../../match/text";
import { nextRules } from "../../match/view";
import { Button, Panel, useMoreBelow, useNewScreen } from "../../platform/controls";
import type { Query } from "../../platform/input";
import { rect } from "../../platform/layout";
import { commandsWith } from "../reader";
import type { AppView } from "../view";
import { t } from "../words";
import { useShell } from "./context";

export const AllCommands = (): JSX.Element => <CommandList commands={commandsWith(useShell().app.modes)} />;

const CONTENTS: Readonly<Record<Query["what"], (view: AppView) => JSX.Element>> = {
  help: () => <AllCommands />,
  board: ({ match }) => <pre>{boardsText(match)}</pre>,
  shots: ({ match }) => <p class="prose">{shotsText(match)}</p>,
  ships: ({ match }) => <p class="prose">{shipsText(match)}</p>,
  rules: (view) => (
    <p class="prose">{rulesText(nextRules(view), view.screen === "match" ? view.match.rules : undefined)}</p>
  ),
};

/** The text panel over the game, for typed questions such as `draw board`. */
export function Sheet({ what }: { readonly what: Query["what"] }): JSX.Element {
  const { view, layout, page, showSheet } = useShell();
  const { form, panels, unit } = layout;
  const top = (form === "short" ? 0 : panels.status.y + panels.status.height) + 4 * unit;
  const card = useMoreBelow();
  useNewScreen();
  return (
    <Panel class="sheet" area={rect(0, top, 0, panels.bar.y - 4 * unit - top)}>
      <section ref={card} class="card" aria-labelledby="sheet-title" tabIndex={0}>
        <div class="card-head">
          <h2 id="sheet-title">{page.sheetTitle?.(what) ?? t.sheet[what]}</h2>
          <Button onClick={() => showSheet(undefined)}>{t.button.close}</Button>
        </div>
        <div aria-live="polite">{page.sheet?.(what, view) ?? CONTENTS[what](view)}</div>
      </section>
    </Panel>
  );
}

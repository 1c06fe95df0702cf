import { Fragment, type JSX } from "preact";
import { t } from "../../messages";

export function CommandList({
  commands = t.commands,
}: {
  readonly commands?: readonly (readonly [string, string])[];
}): JSX.Element {
  return (
    <dl class="commands">
      {commands.map(([typed, does]) => (
        <Fragment key={typed}>
          <dt>{typed}</dt>
          <dd>{does}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

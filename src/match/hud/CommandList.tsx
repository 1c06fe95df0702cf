import { Fragment, type JSX } from "preact";

export function CommandList({
  commands,
}: {
  readonly commands: readonly (readonly [string, string])[];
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

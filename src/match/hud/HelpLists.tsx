import type { JSX } from "preact";

/** A name, and then its text. */
type Row = readonly string[];

export function CommandList({ commands }: { readonly commands: readonly Row[] }): JSX.Element {
  return (
    <dl class={commands.length > 20 ? "commands long" : "commands"}>
      {commands.map(([typed, does]) => (
        <div key={typed}>
          <dt>{typed}</dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Steps({ steps }: { readonly steps: readonly Row[] }): JSX.Element {
  return (
    <ol class="steps">
      {steps.map(([name, text]) => (
        <li>
          <strong>{name}</strong> {text}
        </li>
      ))}
    </ol>
  );
}

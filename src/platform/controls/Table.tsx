import type { JSX } from "preact";

interface Props {
  readonly heads: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export function Table({ heads, rows }: Props): JSX.Element {
  return (
    <table class="figures">
      <tbody>
        <tr>
          {heads.map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

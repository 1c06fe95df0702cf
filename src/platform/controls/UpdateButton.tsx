import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { update } from "../browser/updates";
import { t } from "../words";
import { Button } from "./Button";

/** Changes to the newest build, which then opens `link`, a fragment that this one refused. */
export function UpdateButton({ link }: { readonly link?: string | undefined }): JSX.Element {
  const [state, setState] = useState<keyof typeof t.update>("offered");
  async function press(): Promise<void> {
    if (state === "fetching") return;
    setState("fetching");
    if (!(await update(link))) setState("notFound");
  }
  return (
    <Button class="update" onClick={press}>
      <span aria-live="polite">{t.update[state]}</span>
    </Button>
  );
}

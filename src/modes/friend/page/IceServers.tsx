import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useHud } from "../../../match/hud/context";
import { VERBATIM } from "../../../platform/controls";
import type { IceServer } from "../model";
import { readIceServers } from "../readIceServers";
import { t } from "../words";

const USUAL = "stun:stun.l.google.com:19302";

const lineOf = ({ urls, username, credential }: IceServer): string =>
  [urls, username, credential].join(" ").trim();

/** The one way in which the game ever contacts anyone but the friend. It is off until ticked. */
export function IceServers({ inUse }: { readonly inUse: readonly IceServer[] }): JSX.Element {
  const { app } = useHud();
  const list = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState("");
  const [firstList] = useState(inUse.map(lineOf).join("\n") || USUAL);
  // A faulty list stays ticked, so that mending it is enough.
  const isOn = inUse.length > 0 || problem !== "";

  function apply(isWanted: boolean): void {
    const servers = isWanted ? readIceServers(list.current?.value ?? "") : ({ ok: true, value: [] } as const);
    setProblem(servers.ok ? "" : servers.refusal);
    if (servers.ok) app.send({ type: "useIceServers", iceServers: servers.value });
  }

  return (
    <details>
      <summary>{t.connect.otherNetwork}</summary>
      <div class="servers">
        <p class="note">{t.connect.aboutServers}</p>
        <textarea
          {...VERBATIM}
          ref={list}
          class="line"
          rows={2}
          aria-label={t.connect.servers}
          defaultValue={firstList}
          onChange={() => isOn && apply(true)}
        />
        <p class="trouble" aria-live="assertive">
          {problem}
        </p>
        <label>
          <input type="checkbox" checked={isOn} onChange={() => apply(!isOn)} /> {t.connect.useServers}
        </label>
      </div>
    </details>
  );
}

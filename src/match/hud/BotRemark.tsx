import type { JSX } from "preact";
import { Ensign } from "../../platform/controls";
import type { Remark } from "../model";
import { remarkText } from "../text";
import { useHud } from "./context";

export function BotRemark({ remark }: { readonly remark: Remark }): JSX.Element {
  const text = remarkText(useHud().view.match, remark);
  return (
    <span key={text} class="remark">
      <Ensign of={remark.bot} />
      {text}
    </span>
  );
}

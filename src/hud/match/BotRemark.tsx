import type { JSX } from "preact";
import type { Remark } from "../../game";
import { remarkText } from "../../messages";
import { useHud } from "../context";
import { Ensign } from "../controls/Ensign";

export function BotRemark({ remark }: { readonly remark: Remark }): JSX.Element {
  const text = remarkText(useHud().view.match, remark);
  return (
    <span key={text} class="remark">
      <Ensign of={remark.bot} />
      {text}
    </span>
  );
}

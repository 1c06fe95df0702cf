import type { JSX } from "preact";
import { replayLink, t } from "../../messages";
import { CopyField } from "../controls/CopyField";

export function ReplayLink({ replay }: { readonly replay: string }): JSX.Element {
  return (
    <CopyField
      folded
      label={t.report.link}
      action={t.report.copyLink}
      text={replayLink(location.href, replay)}
    />
  );
}

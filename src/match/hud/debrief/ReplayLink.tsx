import type { JSX } from "preact";
import { replayLink } from "../../../platform/codes";
import { CopyField } from "../../../platform/controls";
import { t } from "../../words";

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

import type { DocumentName, Notice, SaveFault } from "./notice";
import { t } from "./words";

export const unsavedText = ({ label }: DocumentName, cause: SaveFault): string =>
  cause === "newer" ? t.notice.outOfDate : t.unsaved(label(), cause);

export function noticeText(notice: Notice): string {
  if (notice.kind === "cannotSave") return unsavedText(notice.what, notice.cause);
  if (notice.kind === "worded") return notice.text;
  if (notice.kind === "notLoaded") return t.notLoaded;
  if (notice.kind === "setAside") return t.notice.setAside(notice.what.label(), notice.cause);
  if (notice.kind === "badVariant") return t.notice.badVariant(t.variantFault(notice.fault));
  return notice.kind === "botFailed" ? t.notice.botFailed(notice.bot) : t.notice[notice.kind];
}

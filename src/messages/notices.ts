import type { Notice } from "../game";
import { t } from "./catalogue";

export function noticeText(notice: Notice): string {
  if (notice.kind === "cannotSave") return t.unsaved[notice.what](notice.cause);
  if (notice.kind === "notLoaded") return t.notLoaded;
  if (notice.kind === "setAside") return t.notice.setAside(notice.what, notice.cause);
  if (notice.kind === "badVariant") return t.notice.badVariant(t.variantFault(notice.fault));
  return notice.kind === "botFailed" ? t.notice.botFailed(notice.bot) : t.notice[notice.kind];
}

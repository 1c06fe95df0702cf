import { type DocumentKind, FATES, type ImportReport, type Notice, type SaveFault } from "../game";
import { t } from "./catalogue";

export const unsavedText = (what: DocumentKind, cause: SaveFault): string =>
  cause === "newer" ? t.notice.outOfDate : t.unsaved[what](cause);

/** A sentence for what was added, for what was not, and for what went wrong. */
export function importText({ fault, changes }: ImportReport): readonly string[] {
  const lines = FATES.flatMap((fate) => {
    const items = changes.filter((change) => change.fate === fate).map(({ item }) => item);
    const counts = [...new Set(items)].map(
      (item) => `${t.backup.item[item]} (${t.number(items.filter((each) => each === item).length)})`,
    );
    return counts.length > 0 ? `${t.backup.fate[fate]}: ${counts.join(", ")}.` : [];
  });
  if (fault) return [t.backup.fault[fault], ...lines];
  return lines.length > 0 ? lines : [t.backup.nothingNew];
}

export function noticeText(notice: Notice): string {
  if (notice.kind === "cannotSave") return unsavedText(notice.what, notice.cause);
  if (notice.kind === "notLoaded") return t.notLoaded;
  if (notice.kind === "setAside") return t.notice.setAside(notice.what, notice.cause);
  if (notice.kind === "badVariant") return t.notice.badVariant(t.variantFault(notice.fault));
  return notice.kind === "botFailed" ? t.notice.botFailed(notice.bot) : t.notice[notice.kind];
}

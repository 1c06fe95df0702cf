import * as v from "valibot";
import { MEDALS } from "../../match/documents/medals";
import { MEMORY } from "../../match/documents/memory";
import { RECORDS } from "../../match/documents/records";
import { SAVE } from "../../match/documents/save";
import type { Mode } from "../../modes/mode";
import { SETTINGS } from "../../platform/settings/document";
import type { Single, StoredDocument } from "../../platform/storage";
import { t } from "../words";

/** Whether the player has been told that this browser may erase everything. */
export const WARNED: Single<boolean> = {
  name: "warned",
  label: () => t.stored.settings,
  version: 1,
  limit: 100,
  schema: v.pipe(
    v.object({ version: v.literal(1) }),
    v.transform(() => true),
  ),
  write: () => ({}),
  initial: false,
  isLocal: true,
  merge: (ours) => ours,
  items: () => [],
};

/** All that is stored. The records come before the games, which are checked against them. */
export const documentsOf = (modes: readonly Mode[]): readonly StoredDocument[] => [
  SETTINGS,
  RECORDS,
  MEMORY,
  MEDALS,
  SAVE,
  WARNED,
  ...modes.flatMap(({ documents }) => documents),
];

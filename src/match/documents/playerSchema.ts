import * as v from "valibot";
import { BOT_NAMES } from "../../platform/opponents";
import { NameSchema } from "../../platform/storage";
import type { Player } from "../model";

const StoredSchema = v.variant("kind", [
  v.object({ kind: v.literal("person"), name: NameSchema }),
  v.object({ kind: v.literal("friend") }),
  v.object({ kind: v.literal("absent"), name: NameSchema }),
  v.object({ kind: v.literal("bot"), bot: v.picklist(BOT_NAMES) }),
]);

export const PlayerSchema = v.pipe(
  StoredSchema,
  v.transform((player): Player => (player.kind === "absent" ? { ...player, kind: "recorded" } : player)),
);

export const writePlayer = (player: Player): object =>
  player.kind === "recorded" ? { ...player, kind: "absent" } : player;

import { assertEvent, assign, enqueueActions } from "xstate";
import { mergeMemory, modeOf, NO_RECORDS, type Profile } from "../../model";
import { placeOf, profileAfter, withInitials } from "../../records/results";
import type { AppContext } from "./context";
import { lobbySetup } from "./lobby";

/** Another tab may have written since this one last looked. */
const latest = ({ ports, profile }: AppContext): Profile => ports.store?.profile() ?? profile;

/** Records and the Admiral's memory. */
export const profileSetup = lobbySetup.extend({
  guards: {
    hasHighScore: ({ context }) => placeOf(context.profile.records, context.game.id) !== undefined,
    hasErasedMemory: ({ context }) => context.erasedMemory.length > 0,
    hasStore: ({ context }) => context.ports.store !== undefined,
  },
  actions: {
    reloadProfile: assign({ profile: ({ context }) => latest(context) }),
    saveProfile: ({ context }) => context.ports.store?.saveProfile(context.profile),
    recordGame: assign(({ context }) =>
      modeOf(context.game.players) === "watch" || context.game.practice || context.game.match.rules.alone
        ? {}
        : { profile: profileAfter(latest(context), context.game, Date.now()), unsigned: context.game.id },
    ),
    sign: assign(({ context, event }) => {
      assertEvent(event, "initials");
      const profile = latest(context);
      return {
        profile: { ...profile, records: withInitials(profile.records, context.game.id, event.initials) },
        unsigned: undefined,
      };
    }),
    eraseRecords: assign({ profile: ({ context }) => ({ ...latest(context), records: NO_RECORDS }) }),
    eraseMemory: enqueueActions(({ context, enqueue }) => {
      const { memory, ...rest } = latest(context);
      if (memory.length === 0) return;
      enqueue.assign({ profile: { ...rest, memory: [] }, erasedMemory: memory });
      enqueue.raise({ type: "notice", notice: { kind: "memoryErased" } });
    }),
    restoreMemory: assign(({ context }) => {
      const { memory, ...rest } = latest(context);
      return {
        profile: { ...rest, memory: mergeMemory(memory, context.erasedMemory) },
        erasedMemory: [],
        notices: context.notices.filter(({ kind }) => kind !== "memoryErased"),
      };
    }),
    importBackup: ({ context, event }) => {
      assertEvent(event, "import");
      context.ports.store?.importBackup(event.text);
    },
  },
});

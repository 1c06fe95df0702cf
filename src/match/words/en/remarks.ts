import type { BotName } from "../../../platform/opponents";
import type { Occasion } from "../../model";

type Voice = Readonly<Record<Occasion, readonly string[]>>;

/** A line speaks only of what has happened. None says where a ship is, or how near a shot came. */
const VOICES: Readonly<Record<BotName, Voice>> = {
  cadet: {
    firstHit: ["I hit one! Did everyone see that?", "Oh! So that's what this button does."],
    sank: ["It sank! Was that me?", "I'm writing home about this one."],
    lostShip: ["I had only just painted that.", "Does that come out of my pay?"],
    drought: ["There is a lot of sea, isn't there?", "I may have the chart upside down."],
    lastShip: ["One ship left. Is that bad?", "They didn't cover this in training."],
    won: ["I won? Could I have that in writing?"],
    lost: ["Back to peeling potatoes."],
    drew: ["Does a draw count as a pass?"],
  },
  lieutenant: {
    firstHit: ["Contact! Now, by the book.", "First hit, duly logged."],
    sank: ["Just as the manual says.", "That goes in my report. Underlined."],
    lostShip: ["That will mean paperwork.", "Most irregular."],
    drought: ["The manual said this would be quicker.", "Nothing to report. Again."],
    lastShip: ["One ship, and a spotless uniform.", "Regulations say we fight on."],
    won: ["A textbook victory. I'll send you the textbook."],
    lost: ["I shall be rereading chapter four."],
    drew: ["There is no form for a draw."],
  },
  captain: {
    firstHit: ["There you are.", "I know the sound of steel."],
    sank: ["One more for the fishes.", "Down she goes. Reload!"],
    lostShip: ["She was a good ship. You'll pay for her.", "Boats away. Guns, keep firing!"],
    drought: ["Hide all you like. The sea runs out.", "Empty water, and my coffee's cold."],
    lastShip: ["One ship is all I ever needed.", "Nail the colours to the mast!"],
    won: ["Come back when you've grown sea legs."],
    lost: ["Beaten fair. I'll want a rematch."],
    drew: ["We'll share the lifeboat, then."],
  },
  admiral: {
    firstHit: ["And so it begins.", "Quite so."],
    sank: ["It was only a matter of arithmetic.", "Strike that one from the list."],
    lostShip: ["Noted.", "I shall remember that."],
    drought: ["Every miss tells me something.", "Patience is also a weapon."],
    lastShip: ["You have my full attention.", "Few get this far."],
    won: ["Instructive. Do call again."],
    lost: ["My sword is yours. For now."],
    drew: ["Honours even. How untidy."],
  },
};

export const remarks = { voices: VOICES, said: (name: string, line: string): string => `${name}: “${line}”` };

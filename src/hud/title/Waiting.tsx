import type { JSX } from "preact";
import type { ChallengeView } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";

/** The rest are under Friends. */
const MOST_ON_TITLE = 2;

function describe(challenge: ChallengeView): string {
  const [entry, { category }] = [t.challenge.list.entry(challenge), challenge];
  return category === "classic" ? entry : t.newGame.withVariant(entry, t.variant[category]);
}

export function LatestChallenges(): JSX.Element {
  return (
    <>
      {useHud()
        .view.challenges.slice(0, MOST_ON_TITLE)
        .map((challenge, i) => (
          <Button class="waiting" sends={{ type: "resumeChallenge", number: i + 1 }}>
            {describe(challenge)}
          </Button>
        ))}
    </>
  );
}

export function WaitingChallenges(): JSX.Element | null {
  const { challenges } = useHud().view;
  const words = t.challenge.list;
  if (challenges.length === 0) return null;
  return (
    <section class="menu" aria-label={words.title}>
      <h3>{words.title}</h3>
      {challenges.map(describe).map((entry, i) => (
        <div class="waiting-row">
          <Button class="past" sends={{ type: "resumeChallenge", number: i + 1 }}>
            {entry}
          </Button>
          <Button aria-label={words.removeEntry(entry)} sends={{ type: "unlistChallenge", number: i + 1 }}>
            {words.remove}
          </Button>
        </div>
      ))}
    </section>
  );
}

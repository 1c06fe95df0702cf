import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RECORDS } from "../../match/documents/records";
import { MedalCase } from "../../match/hud/medals/Medal";
import { CATEGORIES, type Category, categoryOf, highScoresIn, type PastGame } from "../../match/model";
import { nameOf, resultHeadline } from "../../match/text";
import { Button, Choice, Dialog, Table, UnsavedNote } from "../../platform/controls";
import { BOT_NAMES } from "../../platform/opponents";
import { useShell } from "../page/context";
import { t } from "../words";

function HighScores({ category }: { readonly category: Category }): JSX.Element {
  const highScores = highScoresIn(useShell().view.records.highScores, category);
  if (category === "custom") return <p>{t.records.customHasNoScores}</p>;
  if (highScores.length === 0) return <p>{t.records.noHighScores}</p>;
  const rows = highScores.map(({ initials, bot, score }, i) => [
    i + 1,
    initials || "···",
    t.bot[bot],
    t.number(score),
  ]);
  return <Table heads={t.records.highScoreHeads} rows={rows} />;
}

function PastGameButton({ game }: { readonly game: PastGame }): JSX.Element {
  return (
    <Button class="past" sends={{ type: "review", replay: game.replay }}>
      {t.records.pastGame(game.at, nameOf(game, 0), nameOf(game, 1), resultHeadline(game, game.result))}{" "}
      {game.category !== "classic" && `${t.records.playedOn(t.variant[game.category])} `}
      {game.hinted && t.records.withHints}
    </Button>
  );
}

export function Records(): JSX.Element {
  const { records, settings } = useShell().view;
  const { standings, recent } = records;
  const [category, setCategory] = useState(categoryOf(settings));
  const [isErasing, setErasing] = useState(false);
  if (isErasing) {
    return (
      <Dialog key="erase" title={t.records.erase}>
        <p>{t.records.eraseWarning}</p>
        <div class="buttons">
          <Button class="primary" onClick={() => setErasing(false)}>
            {t.records.eraseNo}
          </Button>
          <Button onClick={() => setErasing(false)} sends={{ type: "eraseRecords" }}>
            {t.records.eraseYes}
          </Button>
        </div>
      </Dialog>
    );
  }
  const rows = BOT_NAMES.map((bot) => {
    const { wins = 0, losses = 0, draws = 0, fewest = "–" } = standings[category]?.[bot] ?? {};
    return [t.bot[bot], wins, losses, draws, fewest];
  });
  return (
    <Dialog title={t.title.records}>
      <UnsavedNote what={RECORDS} />
      <div class="categories">
        <Choice
          legend={t.newGame.board}
          values={CATEGORIES}
          chosen={category}
          nameOf={(each) => t.variant[each]}
          onChoose={setCategory}
        />
      </div>
      <div class="menu">
        <h3>{t.records.highScores}</h3>
        <HighScores category={category} />
        <h3>{t.records.results}</h3>
        <Table heads={t.records.resultHeads} rows={rows} />
        <MedalCase />
        {recent.length > 0 && <h3>{t.records.lastGames}</h3>}
        {recent.map((game) => (
          <PastGameButton key={game.id} game={game} />
        ))}
        {recent.length > 0 && <Button onClick={() => setErasing(true)}>{t.records.erase}</Button>}
      </div>
    </Dialog>
  );
}

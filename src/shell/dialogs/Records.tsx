import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RECORDS } from "../../match/documents/records";
import { decodeReplay } from "../../match/documents/replayCode";
import { MedalCase } from "../../match/hud/medals/Medal";
import { type Category, categoriesPlayed, highScoresIn, type PastGame } from "../../match/model";
import { nameOf, resultHeadline } from "../../match/text";
import { Button, Choice, Dialog, Table, UnsavedNote } from "../../platform/controls";
import { BOT_NAMES } from "../../platform/opponents";
import { titleOf } from "../modeLoader";
import { useShell } from "../page/context";
import { t } from "../words";
import { AimPlot } from "./AimPlot";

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
  const { modes } = useShell().app;
  const [title, setTitle] = useState<string>();
  useEffect(() => {
    const played = game.category === "campaign" ? decodeReplay(game.replay) : undefined;
    // If the name can't be fetched, the players' names stay.
    if (played?.ok) titleOf(played.value, modes).then(setTitle, () => undefined);
  }, [game.replay]);
  return (
    <Button class="past" sends={{ type: "review", replay: game.replay }}>
      {t.records.pastGame(
        game.at,
        title ?? t.records.versus(nameOf(game, 0), nameOf(game, 1)),
        resultHeadline(game, game.result),
      )}{" "}
      {game.hinted && t.records.withHints}
    </Button>
  );
}

export function Records(): JSX.Element {
  const { records } = useShell().view;
  const { standings, recent } = records;
  const played = categoriesPlayed(records);
  const [chosen, setCategory] = useState(recent[0]?.category);
  const category = played.find((each) => each === chosen) ?? played[0] ?? "classic";
  const games = recent.filter((game) => game.category === category);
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
  const rows = BOT_NAMES.filter((bot) => standings[category]?.[bot]).map((bot) => {
    const { wins = 0, losses = 0, draws = 0, fewest = "–" } = standings[category]?.[bot] ?? {};
    return [t.bot[bot], wins, losses, draws, fewest];
  });
  return (
    <Dialog title={t.title.records}>
      <UnsavedNote what={RECORDS} />
      {played.length > 0 && (
        <div class="categories">
          <Choice
            legend={t.newGame.board}
            values={played}
            chosen={category}
            nameOf={(each) => t.variant[each]}
            onChoose={setCategory}
          />
        </div>
      )}
      <div class="menu">
        {category !== "campaign" && (
          <>
            <h3>{t.records.highScores}</h3>
            <HighScores category={category} />
          </>
        )}
        <AimPlot category={category} />
        {rows.length > 0 && (
          <>
            <h3>{t.records.results}</h3>
            <Table heads={t.records.resultHeads} rows={rows} />
          </>
        )}
        <MedalCase />
        {games.length > 0 && <h3>{t.records.lastGames}</h3>}
        {games.map((game) => (
          <PastGameButton key={game.id} game={game} />
        ))}
        {recent.length > 0 && <Button onClick={() => setErasing(true)}>{t.records.erase}</Button>}
      </div>
    </Dialog>
  );
}

import type { JSX } from "preact";
import logo from "../../../assets/logo.svg";
import { wayOf } from "../../engine";
import { useMeans } from "../../match/hud/context";
import { BotRemark } from "../../match/hud/Message";
import { remarkIn } from "../../match/model";
import { Panel } from "../../platform/controls";
import { useShell } from "../page/context";
import type { AppView } from "../view";
import { t } from "../words";
import { Dare } from "./Dare";
import { Scores } from "./Scores";
import "./attract.css";

const Prompt = (): JSX.Element => (
  <p class="attract-prompt" data-touch={t.title.orTap}>
    {useMeans() === "pad" ? t.title.pressAnyButton : t.title.pressAnyKey}
  </p>
);

const PromptBar = (): JSX.Element => (
  <Panel class="attract-bar" area={useShell().layout.panels.bar}>
    <Prompt />
  </Panel>
);

/** Takes the places of the log and the bar, around the boards. */
function Battle(): JSX.Element {
  const { view, layout } = useShell();
  const { log, message } = layout.panels;
  const way = wayOf(view.match.rules) ?? "classic";
  // The numbers on the boards need their caption throughout.
  const remark = way !== "echo" && remarkIn(view.match);
  return (
    <>
      <Panel class="attract-talk" area={(layout.form !== "tall" && log) || message}>
        {remark ? <BotRemark remark={remark} /> : <h2>{t.attract.joined[way]}</h2>}
      </Panel>
      <PromptBar />
    </>
  );
}

export function Attract({ slide, battles }: NonNullable<AppView["attract"]>): JSX.Element {
  if (slide === "battle") return <Battle />;
  if (slide === "mode") return <PromptBar />;
  return (
    <div class="attract" data-slide={slide}>
      <div key={slide} class={`slide slide-${slide}`}>
        {slide === "logo" && (
          <>
            <h1>
              <img src={logo} alt={t.title.name} />
            </h1>
            <p>{t.attract.tagline}</p>
          </>
        )}
        {slide === "scores" && <Scores />}
        {slide === "dare" && <Dare battles={battles} />}
      </div>
      <Prompt />
    </div>
  );
}

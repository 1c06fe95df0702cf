import type { ComponentChildren, JSX } from "preact";
import { classes, UnsavedNote } from "../../../platform/controls";
import { PALETTE } from "../../../platform/layout";
import { MEDALS } from "../../documents/medals";
import { MEDAL_NAMES, type MedalName } from "../../model";
import { t } from "../../words";
import { useHud } from "../context";
import { EMBLEMS } from "./emblems";
import "./medals.css";

interface Props {
  readonly medal: MedalName;
  readonly isWon: boolean;
  readonly children?: ComponentChildren;
}

interface ItemProps extends Omit<Props, "medal"> {
  readonly name: string;
  readonly feat: string;
  readonly emblem: (typeof EMBLEMS)[MedalName];
}

export function Medal({ medal, ...rest }: Props): JSX.Element {
  const [name, feat] = t.medal[medal];
  return <MedalItem name={name} feat={feat} emblem={EMBLEMS[medal]} {...rest} />;
}

/** A medal in a list, with its name and how it is won. */
export function MedalItem({ name, feat, emblem: [ribbon, face], isWon, children }: ItemProps): JSX.Element {
  return (
    <li class={classes("medal", isWon && "won")}>
      <svg viewBox="0 0 44 64" aria-hidden="true">
        <path d="M8 0h28v19l-14 9-14-9z" fill={PALETTE[ribbon]} />
        <path d="M19 0h6v26h-6z" fill={PALETTE.text} />
        <circle class="disc" cx="22" cy="42" r="20.5" />
        <circle class="ring" cx="22" cy="42" r="17" />
        <path class="face" d={face} transform="translate(10 30)" />
      </svg>
      <b>{name}</b> <small>{feat}</small> {!isWon && <span class="unseen">{t.ending.medals.notWon}</span>}
      {children}
    </li>
  );
}

/** Every medal, won or not. */
export function MedalCase(): JSX.Element {
  const { medals } = useHud().view;
  return (
    <>
      <h3>{t.ending.medals.count(medals.length, MEDAL_NAMES.length)}</h3>
      <UnsavedNote what={MEDALS} />
      <ul class="medal-case">
        {MEDAL_NAMES.map((name) => (
          <Medal key={name} medal={name} isWon={medals.some(({ medal }) => medal === name)} />
        ))}
      </ul>
    </>
  );
}

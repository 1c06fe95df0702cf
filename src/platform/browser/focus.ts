export const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

export const commandLine = (): HTMLInputElement | null => document.querySelector(".command input");
export const focusCommandLine = (): void => commandLine()?.focus();
export const focusMainButton = (): void => focus(".bar > button:last-child");

/** The board that the player acts on, or else the first. */
export const focusBoard = (): void =>
  focus(`${document.querySelector(".grid.in-play") ? ".grid.in-play" : ".grid"} [tabindex="0"]`);

export const isTyping = (): boolean => document.activeElement instanceof HTMLInputElement;

/** Moves along the answers to a question, and round: everything else lies dimmed behind it. */
export function focusAnswer(step: number): void {
  const answers = [...document.querySelectorAll<HTMLElement>(".question button")];
  const at = answers.findIndex((answer) => answer.matches(":focus"));
  answers.at(at < 0 ? 0 : (at + step) % answers.length)?.focus();
}

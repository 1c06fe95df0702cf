import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../platform/controls";
import type { PuzzleView } from "../model";
import { checkOwnPuzzle } from "../own";
import type { OwnPuzzle } from "../records";
import { inspect, PUZZLE_LIMITS, readPuzzle } from "../rules";
import { marksAt } from "../steps";
import { clockText, sizeText } from "../text";
import { t } from "../words";

const EXAMPLE = "fleet 3,1\n  1 1 ? 1\n3 < . . .\n0 . . . .\n1 . . . #";
/** A check may search for a while, so it waits for a pause in the typing. */
const PAUSE_MS = 250;

interface Props {
  readonly view: PuzzleView;
  /** Nothing, if a file could not be read. */
  readonly text: string | undefined;
  readonly onText: (text: string) => void;
  readonly onFile: (file: File | undefined) => void;
  readonly onChoose: () => void;
}

function labelOf(entry: OwnPuzzle): string | undefined {
  const read = readPuzzle(entry.text);
  if (!read.ok) return undefined;
  const { isSolved } = inspect(read.value, marksAt(entry, read.value));
  return [
    sizeText(read.value),
    clockText(entry.seconds),
    ...(isSolved ? [t.puzzle.heading.solved] : []),
  ].join(" · ");
}

/** Takes a puzzle's text, and says how many solutions it has before the player starts. */
export function OwnPuzzleForm({ view, text, onText, onFile, onChoose }: Props): JSX.Element {
  const words = t.ownPuzzle;
  const [box, picker] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  const [settled, setSettled] = useState(text);
  useEffect(() => box.current?.focus(), []);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const checked = useMemo(() => (settled?.trim() ? checkOwnPuzzle(settled) : undefined), [settled]);
  const earlier = useMemo(() => (view.records.own ?? []).map((entry) => [entry.text, labelOf(entry)]), []);
  const own = checked?.ok ? checked.value.own : undefined;
  const fault = settled === undefined ? words.unreadable : checked?.ok === false && checked.refusal;

  return (
    <div class="puzzle-own">
      <label>
        {words.label}
        <textarea
          ref={box}
          rows={8}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          maxLength={PUZZLE_LIMITS.characters + 1}
          placeholder={EXAMPLE}
          value={text ?? ""}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
        />
      </label>
      <p aria-live="polite" class={`puzzle-verdict ${own?.solutions ?? ""}`}>
        {own ? words.solutions[own.solutions] : fault}
      </p>
      <div>
        <Button onClick={() => picker.current?.click()}>{words.choose}</Button>
        <Button
          class="primary"
          disabled={!own || settled !== text}
          onClick={onChoose}
          sends={{ type: "open", route: "puzzle", detail: own?.text }}
        >
          {own && own.solutions !== "one" ? words.startAnyway : words.start}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          onFile(currentTarget.files?.[0]);
          // So that the same file can be chosen again, once it is corrected.
          currentTarget.value = "";
        }}
      />
      <small>{words.key}</small>
      {earlier.length > 0 && <h3>{words.earlier}</h3>}
      <div>
        {earlier.map(
          ([detail, label]) =>
            label && (
              <Button onClick={onChoose} sends={{ type: "open", route: "puzzle", detail }}>
                {label}
              </Button>
            ),
        )}
      </div>
    </div>
  );
}

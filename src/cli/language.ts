import { parseArgs } from "node:util";
import { type Command, Help, Option } from "commander";
import { LANGUAGES, type Language } from "../platform/words/languages";
import { complain } from "./output";
import { terminalText } from "./words";

/** Read ahead of the other flags, because their help and their errors are in that language. */
export function languageIn(args: readonly string[]): Language {
  const { values } = parseArgs({ args: [...args], options: { lang: { type: "string" } }, strict: false });
  return LANGUAGES.find((language) => language === values.lang) ?? "en";
}

export const languageOption = (): Option =>
  new Option("--lang <code>", terminalText.help.lang).choices(LANGUAGES);

/** Commander has no hook for the wording of its errors, so they are known by their English. */
function reworded(error: string): string {
  const { usage } = terminalText;
  const sentences: readonly (readonly [RegExp, (first: string, second: string) => string])[] = [
    [/^unknown option '(.*)'/, usage.unknownOption],
    [/^option '(.*?)' argument missing/, usage.valueMissing],
    [/^missing required argument '(.*)'/, usage.valueMissing],
    [/^option '(.*?)' argument '(.*)' is invalid\./s, usage.badValue],
    [
      /^command-argument value '(.*)' is invalid for argument '(.*?)'\./s,
      (value, name) => usage.badArgument(name, value),
    ],
    [/^option '(.*?)' cannot be used with option '(.*)'/, usage.conflict],
    [/^too many arguments for '(.*?)'.*/, usage.tooMany],
    [/\(Did you mean (?:one of )?(.*)\?\)/, usage.didYouMean],
    [/Allowed choices are (.*)\./, usage.allowed],
  ];
  const english = error.replace(/^error: /, "");
  const text = sentences.reduce(
    (said, [pattern, words]) => said.replace(pattern, (_, first, second) => words(first, second)),
    english,
  );
  return text === english ? error : terminalText.error.failed(text);
}

const withNotes = (description: string): string =>
  description.replace(
    /\b(choices|default)(?=: )/g,
    (note) => terminalText.usage[note as "choices" | "default"],
  );

/** Has Commander's own help and errors use the catalogue. Commands that are added afterwards inherit this. */
export function wordUsage(root: Command, language: Language): Command {
  const { help, usage } = terminalText;
  const headings = new Map(Object.entries(usage.headings).map(([name, text]) => [`${name}:`, text]));
  const plain = new Help();
  return root
    .helpOption("-h, --help", help.help)
    .helpCommand("help [command]", help.help)
    .configureOutput({ outputError: (error) => complain(language === "en" ? error : reworded(error)) })
    .configureHelp({
      styleTitle: (title) => headings.get(title.toLowerCase()) ?? title,
      optionDescription: (option) => withNotes(plain.optionDescription(option)),
      argumentDescription: (argument) => withNotes(plain.argumentDescription(argument)),
    });
}

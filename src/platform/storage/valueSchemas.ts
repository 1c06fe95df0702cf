import * as v from "valibot";
import { MAX_SEED } from "../../engine";
import { isDate } from "../date";
import { INITIALS, MAX_NAME_LENGTH, plainName } from "../settings/settings";

// The small parts that every format is built from.

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const countBetween = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(CountSchema, v.minValue(least), v.maxValue(most));

export const arrayOf = <T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.maxLength(most));

export const SeedSchema = countBetween(0, MAX_SEED);
export const FractionSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const DaySchema = v.pipe(v.string(), v.check(isDate));
export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.transform(plainName));
export const InitialsSchema = v.pipe(v.string(), v.regex(INITIALS));

export const hexSchema = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^[\da-f]*$/), v.length(length));

export function pairOf<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, [T, T]> {
  return v.strictTuple([schema, schema]);
}

/** A last step for a schema, for checks that also build the value. Giving nothing fails the parse. */
export function building<In, Out>(build: (input: In) => Out | undefined): v.RawTransformAction<In, Out> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const built = build(dataset.value);
    if (built === undefined) addIssue();
    return built ?? NEVER;
  });
}

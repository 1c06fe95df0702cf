import { MODES } from "../../src/modes";
import { createReader } from "../../src/shell/reader";

const reader = createReader(MODES);

export const parse = reader.parse;

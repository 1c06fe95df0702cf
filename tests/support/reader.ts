import { MODES } from "../../src/modes";
import * as address from "../../src/shell/address";
import { createReader } from "../../src/shell/reader";

export const { parse } = createReader(MODES);

export const readAddress = (query) => address.readAddress(query, MODES);

export const readFragment = (fragment) => address.readFragment(fragment, MODES);

import { expect, test } from "vitest";
import { readIceServers } from "../../../../src/modes/friend/readIceServers";
import { check, soup } from "../../../support/fuzz";

const timeout = 0;
const WORDED = /^(?!.*(undefined|NaN|\[object))./s;

test("any list of connection servers has only their schemes, or gets a reason", { timeout }, () => {
  check(
    soup(["stun:a.test", "turns:b.test:1", "http:c.test", "stun:", "user", "word"], [" ", "\n", ""]),
    (text) => {
      const { ok, value, refusal } = readIceServers(text);
      if (ok) for (const { urls } of value) expect(urls).toMatch(/^(stun|turn)s?:./);
      else expect(refusal).toMatch(WORDED);
    },
  );
});

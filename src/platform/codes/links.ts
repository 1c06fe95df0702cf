import { LENGTHS, presetOf, RULE_NAMES, type Rules } from "../../engine";

const siteOf = (page: string): string => page.replace(/[?#].*/, "");

/** A link to this site. A code goes in a fragment, so that it reaches no server. */
export const linkTo = (page: string, queryOrFragment: string): string => siteOf(page) + queryOrFragment;

export const replayLink = (page: string, replay: string): string => linkTo(page, `#replay=${replay}`);

/** It names every house rule, so that the settings of whoever opens it change nothing. */
export function variantLink(page: string, rules: Rules): string {
  const { columns, rows, fleet, land } = rules;
  const preset = presetOf(rules);
  const variant = preset
    ? [`variant=${preset}`]
    : [
        `board=${columns}x${rows}`,
        `fleet=${fleet.map((ship) => LENGTHS[ship])}`,
        ...(land.length > 0 ? [`land=${land}`] : []),
      ];
  return linkTo(page, `?${[...variant, ...RULE_NAMES.map((rule) => `${rule}=${rules[rule]}`)].join("&")}`);
}

/** Whether a link to this host would work on no other device. */
export const isOnlyLocal = (hostname: string): boolean =>
  /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0|)$/.test(hostname);

export type LinkFault = "oversized" | "newer" | "damaged" | "illegal";

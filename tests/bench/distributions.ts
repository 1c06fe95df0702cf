import { PALETTE } from "../../src/platform/layout";

const COLOURS = [PALETTE.quiet, PALETTE.seaGrid, PALETTE.sonar, PALETTE.action];

const x = (shots) => 56 + (shots - 17) * 7.6;
const y = (share) => Math.round(290 - share * 240);
const text = (left, top, words, more = "") =>
  `<text x="${left.toFixed(0)}" y="${top}" ${more}>${words}</text>`;

/** For each bot, the share of games over within so many shots. */
export function distributionChart(bots) {
  const shots = Array.from({ length: 84 }, (_, i) => 17 + i);
  const curves = bots.map(({ name, scores }, i) => {
    const points = shots.map(
      (n) => `${x(n).toFixed(0)},${y(scores.filter((score) => score <= n).length / scores.length)}`,
    );
    const line = `<polyline points="${points.join(" ")}" fill="none" stroke="${COLOURS[i]}" stroke-width="2.5"/>`;
    return line + text(68, 132 - i * 20, name, `fill="${COLOURS[i]}" font-weight="bold"`);
  });
  const rules = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      `<path d="M56 ${y(share)}H687" stroke="${PALETTE.dusk}"/>${text(48, y(share) + 4, `${share * 100}%`, 'text-anchor="end"')}`,
  );
  const ticks = shots.filter((n) => n % 10 === 0).map((n) => text(x(n), 310, n, 'text-anchor="middle"'));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 325" font-family="sans-serif" font-size="13" fill="${PALETTE.text}">`,
    "<title>Shots needed by each bot</title>",
    `<rect width="720" height="325" fill="${PALETTE.night}"/>`,
    text(56, 28, `Uniform fleets sunk within so many shots, ${bots[0].scores.length} games a bot`),
    ...rules,
    ...ticks,
    ...curves,
    "</svg>\n",
  ].join("\n");
}

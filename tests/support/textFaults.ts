/** Runs in the page. Names each visible text that is cut off, leaves its box, breaks within a word, is tiny or lies on another, and each control that is hard to press or find. */
export function textFaults() {
  /** What is meant to cover the page, and so its text. */
  const LAYERS =
    "dialog, .question, .sheet, .ending, .hand-over, .toast, .card-foot, .set-sail, .link-card, .turn-banner, [role=alert]";
  const BOXES = "button, .panel, .card, .preset, article, td, th";
  /** The campaign's chart is larger than its window, and moves to show the chosen mission. */
  const PANNED = ".sea-chart";
  const SLACK = 1.5;
  const LEAST_TEXT = 8;
  const LEAST_STEPPER = 40;
  /** The widest name that a player can have. It may take two lines, or be shortened in a caption. */
  const WIDEST_NAME = "W".repeat(12);
  const AXES = { X: ["left", "right"], Y: ["top", "bottom"] };
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const report = (fault, ...texts) => faults.add(`${fault}: ${texts.map((text) => text.trim()).join(" | ")}`);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, textarea");

  /** A line's box is taller than its letters, so each is trimmed to about their height. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      }));
  }

  /** Checks a line against each box around it, and trims it to what they let show. */
  function checkFit(line, node) {
    for (const [axis, [start, end]] of Object.entries(AXES)) {
      let canScroll = node.parentElement.closest(PANNED) !== null;
      let isInFlow = true;
      for (let box = node.parentElement; box; box = box.matches("dialog") ? null : box.parentElement) {
        const edges = box.getBoundingClientRect();
        const { position, [`overflow${axis}`]: overflow } = getComputedStyle(box);
        canScroll ||= axis === "Y" && overflow === "auto";
        const isOut = !canScroll && (line[start] < edges[start] - SLACK || line[end] > edges[end] + SLACK);
        if (overflow !== "visible") {
          if (isOut && !(box.matches(".caption h2") && node.data.includes(WIDEST_NAME)))
            report("cut off", node.data);
          line[start] = Math.max(line[start], edges[start]);
          line[end] = Math.min(line[end], edges[end]);
        } else if (isOut && isInFlow && box.matches(BOXES)) report("out of its box", node.data);
        isInFlow &&= position !== "absolute";
      }
    }
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const own = linesOf(node);
    const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
    if (size > 0 && size < LEAST_TEXT && !node.parentElement.closest("svg")) report("tiny", node.data);
    for (const line of own) {
      checkFit(line, node);
      lines.push({ ...line, node, layer: node.parentElement.closest(LAYERS) });
    }
    if (own.length < 2 || getComputedStyle(node.parentElement).hyphens === "auto") continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const tops = linesOf(node, index, index + word.length).map(({ top }) => top);
      if (new Set(tops).size > 1 && word !== WIDEST_NAME && node.data[index - 1] !== "\u00ad")
        report("broken word", word);
    }
  }

  const meet = (a, b) =>
    Object.values(AXES).every(
      ([start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK,
    );
  for (const [i, a] of lines.entries())
    for (const b of lines.slice(i + 1))
      if (a.node !== b.node && a.layer === b.layer && meet(a, b)) report("overlap", a.node.data, b.node.data);

  for (const button of [...root.querySelectorAll("button")].filter(isShown)) {
    const [own, group] = [button, button.parentElement].map((each) => each.getBoundingClientRect());
    const isInFlow = getComputedStyle(button).position === "relative" && group.width > 0;
    if (isInFlow && (own.left < group.left - SLACK || own.right > group.right + SLACK))
      report("out of its row", button.textContent);
    if (
      navigator.maxTouchPoints > 0 &&
      button.matches(".stepper *") &&
      Math.min(own.width, own.height) < LEAST_STEPPER - 0.5
    )
      report("hard to press", button.ariaLabel);
  }
  for (const card of root.querySelectorAll(":is(dialog, .sheet) > .card")) {
    if (card.scrollHeight - card.scrollTop - card.clientHeight <= 16) continue;
    const title = card.querySelector("h2").textContent;
    if (!card.parentElement.hasAttribute("data-more")) report("scrolls with no sign", title);
    // The keys stay with the command line, so they can't scroll a sheet.
    if (card.matches(".sheet *") && innerWidth >= 1280) report("rows hidden", title);
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const input of [...root.querySelectorAll("input:placeholder-shown")].filter(isShown)) {
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(input, "::placeholder");
    pen.font = `${fontSize} ${fontFamily}`;
    const room = input.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen.measureText(input.placeholder).width > room + SLACK) report("cut off", input.placeholder);
  }
  return [...faults];
}

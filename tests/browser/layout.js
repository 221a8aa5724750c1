// What is wrong with the page's layout, at each of these text sizes. See `layout.py`.
async (sizes) => {
  // A hyphen is a fair place to break a line. "2:30", "3/4" and "l’effet" are one word each.
  const WORD = /[\p{L}\d]+(?:(?:’|(?<=\d)[:/](?=\d))[\p{L}\d]+)*/gu;
  const CONTROLS = "button, .button, input, select, textarea, .tabs a";
  const BOXES = `${CONTROLS}, .card, .badge, article, td, th`;
  const SLACK = 1;
  const range = new Range();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");

  const quoted = (node) =>
    `“${(node.textContent.trim() || node.ariaLabel || node.nodeName).slice(0, 30)}”`;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const above = (element, test) =>
    element && (test(getComputedStyle(element)) ? element : above(element.parentElement, test));
  // What floats or scrolls by itself passes over the rest, as it should.
  const layerOf = (element) =>
    above(element, (style) => /fixed|sticky/.test(style.position) || style.overflowY === "auto");
  // A pool's reading may lie over the margins of its buttons, though not over their signs.
  const letsTapsThrough = (node) => !!node.parentElement.closest(".reading");
  const isPoolButton = ({ node }) => node.matches?.(".pool button");
  const sticksOut = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  function linesOf(text, start = 0, end = text.length) {
    range.setStart(text, start);
    range.setEnd(text, end);
    // Tight lines share the room above and below their letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  const piecesOf = (text, pattern) =>
    [...text.data.matchAll(pattern)].map(({ 0: word, index }) => ({
      word,
      parts: linesOf(text, index, index + word.length),
    }));

  function* texts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (text.data.trim() && text.parentElement.localName !== "textarea") {
        if (shown(text.parentElement)) yield text;
      }
    }
  }

  /** A list or a number field hides what it has no room for. */
  function hidesItsValue(control) {
    if (control.matches("[type=number], [inputmode=numeric]")) {
      return control.scrollWidth > control.clientWidth + SLACK;
    }
    if (control.localName !== "select") return false;
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(control);
    const label = control.selectedOptions[0]?.label ?? "";
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    pen.font = font;
    const parts = whiteSpace === "normal" ? label.split(/[ -]/) : [label];
    return parts.some((part) => pen.measureText(part).width > room + SLACK);
  }

  function* faults(size) {
    const { clientWidth, scrollWidth } = document.documentElement;
    const screen = { left: 0, right: clientWidth };
    if (scrollWidth > clientWidth) yield "the page scrolls sideways";
    // Only with large text may a table scroll by itself.
    for (const table of size === 100 ? document.querySelectorAll("table") : []) {
      if (table.offsetWidth > table.parentElement.clientWidth) yield `${quoted(table)} is too wide`;
    }
    const drawn = [];
    for (const text of texts()) {
      const parent = text.parentElement;
      const lines = linesOf(text);
      for (const { word, parts } of lines.length > 1 ? piecesOf(text, WORD) : []) {
        if (parts.some(({ top }) => top !== parts[0].top)) yield `“${word}” is cut`;
      }
      // An ellipsis says that there is more.
      if (above(parent, (style) => style.textOverflow === "ellipsis")) continue;
      const box = parent.closest(BOXES)?.getBoundingClientRect() ?? screen;
      const spills = (line) => sticksOut(line, box) || line.bottom > box.bottom;
      // A space may hang past the end of its line.
      if (lines.some(spills) && piecesOf(text, /\S+/g).some(({ parts }) => parts.some(spills))) yield `${quoted(text)} sticks out`;
      drawn.push(...lines.map((rect) => ({ node: text, rect, layer: layerOf(parent) })));
    }
    for (const node of [...document.querySelectorAll(`${CONTROLS}, svg`)].filter(shown)) {
      const rect = node.getBoundingClientRect();
      const box = node.parentElement.closest(BOXES)?.getBoundingClientRect() ?? screen;
      if (sticksOut(rect, box)) yield `${quoted(node)} sticks out`;
      if (hidesItsValue(node)) yield `“${node.selectedOptions?.[0].label ?? node.value}” is cut`;
      drawn.push({ node, rect, layer: layerOf(node) });
    }
    // The count of items to review is pinned on its tab's icon.
    const apart = drawn.filter(({ node }) => !node.parentElement.matches(".tabs b"));
    for (const [index, a] of apart.entries()) {
      for (const b of apart.slice(0, index)) {
        if (a.layer !== b.layer || !meet(a.rect, b.rect)) continue;
        if (letsTapsThrough(a.node) !== letsTapsThrough(b.node) && [a, b].some(isPoolButton)) continue;
        if (a.node.contains(b.node) || b.node.contains(a.node)) continue;
        yield `${quoted(a.node)} overlaps ${quoted(b.node)}`;
      }
    }
  }

  // The app hears of a new size, or of an unfolding, with the next frame.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const animation of document.getAnimations()) animation.finish();
  const { style } = document.documentElement;
  const found = sizes.flatMap((size) => {
    style.fontSize = `${size}%`;
    return [...new Set(faults(size))].map((fault) => [size, fault]);
  });
  style.fontSize = "";
  return found;
};

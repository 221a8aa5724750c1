// Runs before each measured page, the floor included. It reports through the console, so that
// nothing has to poll the page while it works.
(() => {
  const report = (figure) => console.debug(`figure ${figure}`);

  /** Calls `then` once a frame that satisfies `ready` is drawn and the page is free again. */
  function whenDrawn(ready, then) {
    const watcher = new MutationObserver(() => {
      if (!ready()) return;
      watcher.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = then;
        port2.postMessage(0);
      });
    });
    watcher.observe(document, { childList: true, characterData: true, subtree: true });
  }

  /** Gives a function that tells whether this element has come to show something else. */
  function changeOf(selector) {
    const shown = () => document.querySelector(selector)?.textContent;
    const before = shown();
    return () => shown() && shown() !== before;
  }

  /**
   * From the start of the navigation until this control is on screen and can be touched. With a
   * `result`, it is then tapped at once, and the time runs until that shows something else.
   */
  window.timeStart = (selector, result) =>
    whenDrawn(
      () => document.querySelector(selector),
      () => {
        const time = performance.now();
        const control = document.querySelector(selector);
        if (result) {
          whenDrawn(changeOf(result), () => report(performance.now()));
          return control.click();
        }
        const { x, y, width, height } = control.getBoundingClientRect();
        const touched = document.elementFromPoint(x + width / 2, y + height / 2);
        report(control.contains(touched) && !control.disabled ? time : "untouchable");
      },
    );

  /** From the next lifted finger or pressed key until this element shows something else. */
  window.timeResponse = (selector) => {
    let start;
    const note = (event) => {
      start ??= event.timeStamp;
    };
    for (const type of ["pointerup", "keydown"]) addEventListener(type, note, true);
    whenDrawn(changeOf(selector), () => report(performance.now() - start));
  };
})();

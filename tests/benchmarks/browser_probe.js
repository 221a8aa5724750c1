// Runs before each measured page, the floor included. It reports through the console, so that
// nothing has to poll the page while it works.
(() => {
  /** Reports `measure()` once a frame that satisfies `ready` is drawn and the page is free again. */
  function whenDrawn(ready, measure) {
    const watcher = new MutationObserver(() => {
      if (!ready()) return;
      watcher.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => console.debug(`figure ${measure()}`);
        port2.postMessage(0);
      });
    });
    watcher.observe(document, { childList: true, characterData: true, subtree: true });
  }

  /** From the start of the navigation until this control is on screen and can be touched. */
  window.timeStart = (selector) =>
    whenDrawn(
      () => document.querySelector(selector),
      () => {
        const time = performance.now();
        const control = document.querySelector(selector);
        const { x, y, width, height } = control.getBoundingClientRect();
        const touched = document.elementFromPoint(x + width / 2, y + height / 2);
        return control.contains(touched) && !control.disabled ? time : "untouchable";
      },
    );

  /** From the next lifted finger or pressed key until this element shows something else. */
  window.timeResponse = (selector) => {
    const shown = () => document.querySelector(selector)?.textContent;
    const before = shown();
    let start;
    const note = (event) => {
      start ??= event.timeStamp;
    };
    for (const type of ["pointerup", "keydown"]) addEventListener(type, note, true);
    whenDrawn(
      () => shown() && shown() !== before,
      () => performance.now() - start,
    );
  };
})();

// Runs in the page, before its own scripts. It goes by the DOM alone, however the page gets its data.
{
  /** All that the page says, and how many of its buttons cannot be pressed. */
  const read = () => `${document.body.textContent} ${document.querySelectorAll('[aria-disabled=true]').length}`;
  const now = () => performance.timeOrigin + performance.now();

  /** A message that is posted as a frame begins arrives once the frame is painted. */
  const nextPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const until = (holds) =>
    new Promise((resolve, reject) => {
      if (holds()) return resolve();
      const timer = setTimeout(() => reject(new Error(`The page stays at: ${read()}`)), 30_000);
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve();
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    });

  /** The number of the first frame from now that shows any change. The next frame is 1. */
  async function framesUntilChange(before) {
    for (let frames = 1; ; frames++) {
      await new Promise(requestAnimationFrame);
      if (read() !== before) return frames;
    }
  }

  /** An element as React takes it. A dialog is opened by whoever draws it. */
  function copyOf(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.textContent;
    const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
    for (const name of ['hidden', 'open', 'disabled']) if (name in attributes) attributes[name] = true;
    if ('checked' in node) attributes.checked = node.checked;
    if (node.localName === 'dialog') delete attributes.open;
    if (attributes.style)
      attributes.style = Object.fromEntries([...node.style].map((name) => [name, node.style.getPropertyValue(name)]));
    return { tag: node.localName, attributes, children: [...node.childNodes].map(copyOf) };
  }

  window.stopwatch = {
    read,
    copy: () => ({
      text: read(),
      head: [...document.querySelectorAll('meta[name=viewport], link[rel=stylesheet]')]
        .map((tag) => tag.outerHTML)
        .join(''),
      root: copyOf(document.body),
    }),
    until: (text) => until(() => read() === text),

    /** Notes when a frame with this text is painted, and the next click, if there is one before that. */
    start(text) {
      const before = read();
      if (before === text) throw new Error('The page already shows what it should wait for.');
      let click = {};
      const note = ({ timeStamp }) => {
        click = { pressedAt: performance.timeOrigin + timeStamp, frames: framesUntilChange(before) };
      };
      addEventListener('click', note, { capture: true, once: true });
      this.result = this.until(text).then(async () => {
        const paintedAt = await nextPaint();
        removeEventListener('click', note, { capture: true });
        return { paintedAt, pressedAt: click.pressedAt, frames: await click.frames };
      });
    },
  };
}

// Runs in the page. It times work whose outcome is not known beforehand: until the page has stopped changing.
{
  const QUIET_MS = 500;
  const nextFrame = () => new Promise(requestAnimationFrame);

  /** Something still loads, or the list of moments has room where no row is. */
  function isBlank() {
    const [list, rows] = ['.moment-list', '.moment-list ol'].map((it) =>
      document.querySelector(it)?.getBoundingClientRect(),
    );
    const hasGap = list && (!rows || rows.top > list.top + 1 || rows.bottom < list.bottom - 1);
    return Boolean(hasGap || document.querySelector('.loading'));
  }

  /** From now, or from the last `input` event, until the last change is painted. It lasts at least until `isDone`. */
  window.untilLastChange = async (isDone) => {
    let [began, painted, hasChanged, blankFrames] = [performance.now(), performance.now(), false, 0];
    const restart = ({ timeStamp }) => (began = timeStamp);
    const observer = new MutationObserver(() => (hasChanged = true));
    addEventListener('input', restart);
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    for (let isOver = false; !isOver;) {
      await nextFrame();
      const [isChange, blank] = [hasChanged, isBlank()];
      hasChanged = false;
      if (blank) blankFrames++;
      // A task that is queued as a frame begins runs once the frame is painted.
      await new Promise(setTimeout);
      if (isChange) painted = performance.now();
      if (performance.now() - began > 60_000) throw new Error(`The page stays at: ${document.body.textContent}`);
      isOver = !blank && !hasChanged && performance.now() - painted > QUIET_MS && isDone();
    }
    observer.disconnect();
    removeEventListener('input', restart);
    return { ms: painted - began, blankFrames };
  };

  /** Goes to a screen as a link does, on a server or on the site. */
  window.goTo = (path) => {
    history.pushState(null, '', location.hash ? `#${path}` : path);
    dispatchEvent(new PopStateEvent('popstate'));
  };
}

/** A slow double tap takes 450 ms. Reading a new question and answering it takes longer than this. */
export const DOUBLE_TAP_MS = 550;
/** Less than the smallest control, so that quick taps on two neighbours both count. */
const SAME_SPOT_PX = 32;

/** A control whose quick taps add up, such as the plus of a stepper, says so with `data-repeats`. */
const repeatingControl = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('[data-repeats]') : null;

function isSecondTap(first: MouseEvent, next: MouseEvent): boolean {
  const control = repeatingControl(next);
  if (control && control === repeatingControl(first)) return false;
  const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
  return next.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_SPOT_PX;
}

/** Enter, held a little too long, would press whatever has the focus again and again. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat && !repeatingControl(event)) event.preventDefault();
}

/**
 * Makes a double tap one tap, on every screen. It goes by the spot and not by the control, because the first tap often
 * puts another control under the finger: the next question, a dialog, or the next screen.
 */
export function ignoreDoubleTaps(): void {
  let counted: MouseEvent | undefined;
  let ignoring = false;

  // A touch sends this too, once it is known to be a tap and no scroll.
  function press(event: MouseEvent): void {
    ignoring = counted !== undefined && isSecondTap(counted, event);
    // A field that has just appeared must not take the focus, but a double click on a word still selects it.
    if (ignoring && event.target !== counted?.target) event.preventDefault();
  }

  function click(event: MouseEvent): void {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) return;
    if (ignoring) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      counted = event;
    }
    ignoring = false;
  }

  addEventListener('keydown', ignoreHeldEnter, { capture: true });
  addEventListener('mousedown', press, { capture: true });
  addEventListener('click', click, { capture: true });
}

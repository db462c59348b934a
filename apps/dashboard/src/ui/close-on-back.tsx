import { type ReactNode, useEffect } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { sharedValue } from '../device/shared-value';
import { useStored } from '../device/stored';

/** The one on top comes last. */
const openDialogs = sharedValue<readonly HTMLDialogElement[]>([]);

/** Back closes this dialog, until the function that is returned is called. */
export function closeOnBack(dialog: HTMLDialogElement): () => void {
  openDialogs.write([...openDialogs.read(), dialog]);
  return () => openDialogs.write(openDialogs.read().filter((each) => each !== dialog));
}

/** Rendered once, since a router takes only one blocker. */
export function BackClosesDialogs(): ReactNode {
  const top = useStored(openDialogs).at(-1);
  return top && <BackCloses dialog={top} />;
}

function BackCloses({ dialog }: { dialog: HTMLDialogElement }): null {
  const blocker = useBlocker(({ historyAction }) => historyAction === NavigationType.Pop);
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    blocker.reset();
    dialog.close();
  }, [blocker, dialog]);
  return null;
}

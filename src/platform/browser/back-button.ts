import { useEffect, useRef, useState } from 'preact/hooks';

const OWN_ENTRY = 'in-game';

function addOwnEntry(): void {
  if (history.state !== OWN_ENTRY) history.pushState(OWN_ENTRY, '');
}

/**
 * Keeps the browser's Back within the page, where it does `stepBack`. With none, one press is caught and the next leaves:
 * the result is true between the two, so that the page can say so.
 */
export function useBackButton(stepBack: (() => void) | undefined): boolean {
  const [isLeaving, setLeaving] = useState(false);
  const latest = useRef(stepBack);
  latest.current = stepBack;
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const stay = (): void => {
      addOwnEntry();
      setLeaving(false);
    };
    const onBack = (): void => {
      if (history.state === OWN_ENTRY) stay();
      else if (latest.current === undefined) setLeaving(true);
      else {
        latest.current();
        stay();
      }
    };
    // Browsers skip an entry that a page adds before anyone has touched it.
    addEventListener('click', stay, { signal });
    addEventListener('popstate', onBack, { signal });
    return () => listening.abort();
  }, []);
  return isLeaving;
}

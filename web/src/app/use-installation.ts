// The page as an installed app. Only the site has a manifest: the single file makes no request.

import { useEffect, useState } from 'preact/hooks';
import type { Session } from './session';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

interface Installation {
  /** A newer version is in the cache, and the next load runs it. */
  outgrown: boolean;
  /** Null unless the browser lets the page ask. */
  install: (() => void) | null;
}

const isSite = (): boolean =>
  document.querySelector('link[rel=manifest]') !== null && 'serviceWorker' in navigator;

export function useInstallation(session: Session): Installation {
  const [outgrown, setOutgrown] = useState(false);
  const [offer, setOffer] = useState<InstallPrompt | null>(null);

  useEffect(() => {
    if (!isSite()) return;
    const { serviceWorker } = navigator;
    let [controlled, replaced] = [serviceWorker.controller !== null, false];
    serviceWorker.addEventListener('controllerchange', () => {
      replaced = controlled;
      controlled = true;
      setOutgrown(replaced);
    });
    // Without a network, or where the browser allows no worker, the page goes on as it is.
    const registration = serviceWorker.register('service-worker.js').catch(() => null);
    document.addEventListener('visibilitychange', () => {
      // An app is seldom closed. So it looks for news when it comes back, and takes them while nobody looks.
      if (!document.hidden) void registration.then((it) => it?.update()).catch(() => null);
      else if (replaced && session.isAtRest()) location.reload();
    });
    addEventListener('beforeinstallprompt', (event) => setOffer(event as InstallPrompt));
    addEventListener('appinstalled', () => setOffer(null));
  }, []);

  const install = () => {
    void offer?.prompt();
    setOffer(null);
  };
  return { outgrown, install: offer && install };
}

// Keeps the site's files for a start without a network.

import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';

declare const self: { skipWaiting(): Promise<void> };
/** The build puts them here, each with a digest. So this script changes whenever one of them does. */
declare const SITE_FILES: { url: string; revision: string }[];

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
// A page that is open has all that it needs in memory, so a new version need not wait for it to close.
void self.skipWaiting();
clientsClaim();

// A part of the service worker. The page of version 1.0.0 takes an update only on its home screen, so its visitors
// would never reach a new screen by a link. A worker that follows that version therefore does not wait to be asked.
const PAGE_TAKES_UPDATES = `page-takes-updates ${self.registration.scope}`;

self.addEventListener("install", (event) => {
  event.waitUntil(caches.has(PAGE_TAKES_UPDATES).then((takes) => takes || self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(caches.open(PAGE_TAKES_UPDATES)));

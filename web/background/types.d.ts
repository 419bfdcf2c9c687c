/** What the build puts before the service worker's code. */
declare const RELEASE: { name: string; python: string; files: string[] };

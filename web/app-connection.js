// Events on their way to the app, and the input that the app has claimed.

/** @type {((json: string) => void) | undefined} */
let listener;
/** @type {PageEvent[]} */
const firstEvents = [];

/** @type {Claims} */
export let claims = {
  keepsTab: true,
  keepsShiftTab: false,
  scrollingAreas: [],
  zoomingAreas: [],
  fields: [],
  isDark: true,
};

/** @param {(json: string) => void} appListener */
export function connectApp(appListener) {
  listener = appListener;
  firstEvents.splice(0).forEach(sendToApp);
}

/** @param {PageEvent} event The app reads it before it draws its first frame. */
export function sendWhenAppStarts(event) {
  firstEvents.push(event);
}

export function disconnectApp() {
  listener = undefined;
}

/** @param {PageEvent} event It is dropped if the app has not started, or has stopped. */
export function sendToApp(event) {
  listener?.(JSON.stringify(event));
}

/** @param {Claims} newClaims */
export function setClaims(newClaims) {
  claims = newClaims;
}

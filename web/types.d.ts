// What the page and the app tell each other. The Rust side is in src/app/overlay/input/claims.rs and
// src/app/platform/web.rs.

/** Left, top, right and bottom, as shares of the window. */
type Shares = [number, number, number, number];

/** The input that the app has a use for at present. */
interface Claims {
  keepsTab: boolean;
  keepsShiftTab: boolean;
  scrollingAreas: Shares[];
  zoomingAreas: Shares[];
  fields: PageField[];
  isDark: boolean;
}

interface PageField {
  label: string;
  hint: string;
  text: string;
  mostCharacters: number;
  isMultiline: boolean;
  isReadOnly: boolean;
  hasFocus: boolean;
  area: Shares;
  visibleArea: Shares;
  fontSize: number;
}

type FieldChange = "focused" | "entered" | "refused" | { edited: string };

type PageEvent =
  | { paste: string }
  | { drop: number[] }
  | { link: string }
  | { field: { label: string; change: FieldChange } }
  | { zoom: number }
  | { info: string }
  | { problem: string }
  | { prefersLight: boolean }
  | { reducesMotion: boolean }
  | { isTouch: boolean }
  | { isFullScreen: boolean }
  | "focusLeft"
  | "pointerCancelled"
  | "visibilityChanged"
  | "stop";

/** What a tab remembers over a reload. */
interface Session {
  /** The address as the page was left, and the one that it was about to get. */
  address: string;
  latest: string;
  /** A link on each line. */
  kept: string;
}

type Tell = (event: PageEvent) => void;

interface Window {
  queensHost: ReturnType<typeof createHost>;
}

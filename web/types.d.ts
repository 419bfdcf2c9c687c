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
  isCode: boolean;
  isReadOnly: boolean;
  hasFocus: boolean;
  area: Shares;
  visibleArea: Shares;
  fontSize: number;
}

type FieldChange = "focused" | "entered" | "refused" | { edited: string };

type PageEvent =
  | { paste: string }
  | { drop: { name: string; bytes: number[] } }
  | { dropLog: string }
  | { output: string }
  | { runFailed: string }
  | { link: string }
  | { field: { label: string; change: FieldChange } }
  | { zoom: number }
  | { info: string }
  | { problem: string }
  | { prefersLight: boolean }
  | { reducesMotion: boolean }
  | { isTouch: boolean }
  | { isFullScreen: boolean }
  | "outputEnded"
  | "outOfTime"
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

/** A program to run, with the name and the text of each of the recorder's files. */
interface PythonJob {
  recorder: [string, string][];
  source: string;
  sizes: number[];
  call: string | null;
}

/** What the page sends into the cage: the job, and Pyodide's files by name. */
interface CageOrder {
  job: PythonJob;
  files: Record<string, ArrayBuffer>;
}

/** What stands in for a plain field once the code editor has been fetched. */
interface CodeEditor {
  text(): string;
  setText(text: string): void;
  focus(): void;
}

interface EditorOptions {
  host: HTMLElement;
  label: string;
  hint: string;
  text: string;
  mostCharacters: number;
  report(change: FieldChange): void;
  onEscape(event: KeyboardEvent): void;
}

type Tell = (event: PageEvent) => void;

interface Window {
  queensHost: ReturnType<typeof createHost>;
}

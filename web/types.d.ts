// The interface between the page and the app. host.js implements it, and src/app/platform/web calls it.

interface Window {
  queensHost: QueensHost;
}

/** What the app imports from the page. */
interface QueensHost {
  /** Starts the page's events. The listener takes each `PageEvent` as JSON, and may be called at once. */
  connect(listener: (event: string) => void): void;
  /** The link to open. */
  address(): string;
  /** The canvas's width and height, in CSS pixels. */
  canvasSize(): Uint32Array;
  /** Replaces the canvas with an error. `cause` is a panic's or a graphics driver's text. */
  fail(cause: string): void;

  /**
   * Called in each frame. `step` and `routes` are decimal digits. Screen readers announce `sentence` and `news` whenever
   * they change.
   */
  report(state: AppState, step: string, routes: string, sentence: string, news: string): void;
  /** Takes `Claims` as JSON, whenever they change. */
  claim(claims: string): void;
  /** Takes `MirrorChanges` as JSON. */
  reflect(changes: string): void;

  /** `link` is the query and fragment for the address. `kept` is the work that outlasts a reload, a link on each line. */
  setLink(link: string, kept: string): void;
  /** The latest `kept`, also from before a reload. */
  keptWork(): string;
  video: VideoHost;
  /** Empty if nothing is stored. */
  loadPreferences(): string;
  /** Says whether it is stored. */
  storePreferences(text: string): boolean;
  loadHistory(): string;
  storeHistory(text: string): boolean;

  /** The first of the browser's languages that the app has. */
  browserLanguage(): string;
  /** Switches the page's own words. A `language` event follows, unless it is English or the download fails. */
  setLanguage(tag: string): void;
  /** Answers with a `fontsLoaded` event. */
  loadFonts(characters: string): void;
  /** The next downloaded font that the app has not had. */
  takeFont(): Uint8Array | undefined;

  /** `notice` is a whole sentence, which comes back as an `info` event if the text is copied. */
  copy(text: string, notice: string): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  /** The file comes as a `drop` or `dropLog` event. */
  chooseFile(): void;
  setFullScreen(isOn: boolean): void;

  /** Says whether there can be workers. */
  connectWorkers(listener: WorkerListener): boolean;
  /** Gives the worker's number. Orders and reports are as src/worker/protocol.rs encodes them. */
  startWorker(order: Uint8Array): number;

  /** Takes a `ScriptJob` as JSON, and answers with a `jobResult` event. */
  runScript(job: string): void;
  /** Sends the file of the latest `dropLog` event as `output` events, and then `outputEnded`. */
  readDroppedLog(): void;
  /** Stops those two. No more of their events come. */
  stopRunning(): void;
}

type AppState = "paused" | "playing" | "finished";

/** Takes a worker's report, or none at its end, and says whether the worker is still wanted. */
type WorkerListener = (worker: number, report: Uint8Array | undefined) => boolean;

type PageEvent =
  | { paste: string }
  /** A file that is dropped or chosen. */
  | { drop: { name: string; text: string } }
  /** The name of one that is too long to be anything but a log. */
  | { dropLog: string }
  /** More of that log. */
  | { output: string }
  | "outputEnded"
  | { jobResult: JobResult }
  /** A link to open, which has come without a reload. */
  | { link: string }
  | { field: { label: string; change: FieldChange } }
  | { lastEdit: WorkEdit }
  /** A screen reader has focused or clicked the `MirrorElement` with this id. */
  | { focus: string }
  | { click: string }
  /** The factor of a pinch on a trackpad. */
  | { zoom: number }
  /** A whole sentence, to show as a notice. */
  | { info: string }
  | { problem: string }
  | { language: { tag: string; messages: string } }
  /** The characters of a `loadFonts`, once all that can be had for them is ready for `takeFont`. */
  | { fontsLoaded: string }
  | { prefersLight: boolean }
  | { reducesMotion: boolean }
  | { isTouch: boolean }
  | { isFullScreen: boolean }
  /** Tab has left the app's last control. */
  | "focusLeft"
  | "pointerCancelled"
  | "visibilityChanged"
  /** The page shows an error in place of the canvas. */
  | "stop";

/** The characters of each slice of a font, by the name of its file. */
type FontIndex = Record<string, string>;

/** An area, as shares of the window's width and height. */
type Shares = [left: number, top: number, right: number, bottom: number];

/** The input that the app has a use for at present. The page leaves the rest to the browser. */
interface Claims {
  /** Whether the app has a further control for Tab to go to. */
  keepsTab: boolean;
  keepsShiftTab: boolean;
  scrollingAreas: Shares[];
  zoomingAreas: Shares[];
  fields: PageField[];
  /** The fields take their colours from this. */
  isDark: boolean;
}

/** A text field for the page to lay over the canvas. */
interface PageField {
  /** Its name for screen readers. It also identifies the field, so no two may have the same. */
  label: string;
  hint: string;
  text: string;
  maxCharacters: number;
  isMultiline: boolean;
  code: PageCode | null;
  /** The kind of work that it edits, if it edits any. */
  work: string | null;
  isReadOnly: boolean;
  hasFocus: boolean;
  area: Shares;
  /** The part that a scrolling dialog leaves in sight. */
  visibleArea: Shares;
  /** As a share of the window's height. */
  fontSize: number;
}

/** The text that was typed in a field for the user's work. */
interface WorkEdit {
  work: string;
  text: string;
}

/** What a field for source code needs besides. */
interface PageCode {
  /** One level of the program's indentation. */
  indent: string;
  /** The line, from 1, that the cursor starts on. */
  firstLine: number | null;
  markedLines: number[];
}

/** `refused` is a text that would have passed `maxCharacters`. */
type FieldChange = "focused" | "entered" | "refused" | { edited: string };

/** What has changed in the accessibility tree. The mirror's own element has the id `root`. */
interface MirrorChanges {
  changed: MirrorElement[];
  removed: string[];
  focus: string | null;
}

interface MirrorElement {
  id: string;
  /**
   * `role` and `aria-*` are for screen readers. The page goes by these, and never by a label:
   * - `data-focuses` and `data-clicks`: the app takes `focus` and `click` events for it.
   * - `data-copies`: pressing it leads to a call of `copy`.
   * - `data-field`: it stands for the `PageField` with this label.
   */
  attributes: [name: string, value: string][];
  text: string;
  /** In CSS pixels, from its parent's corner. */
  place: [left: number, top: number, width: number, height: number];
  children: string[];
}

/** One run of a script. */
interface ScriptJob {
  extension: "py" | "js";
  files: [name: string, text: string][];
  /** The script comes first. */
  arguments: string[];
  input: string;
  seconds: number;
  maxCharacters: number;
}

interface JobResult {
  stdout: string;
  stderr: string;
  end: JobEnd;
}

type JobEnd = { status: number } | "outOfTime" | "outOfMemory" | "tooMuchOutput" | { failed: PageFailure };

/** Why a script did not run. `error` is in the words of the browser or of Pyodide. */
type PageFailure = "notInBuild" | "notFetched" | "notOnSite" | "notStarted" | { error: string };

/** Encodes one video at a time. Nothing but `isBusy`, `failure` and `cancel` may be called while it is busy. */
interface VideoHost {
  start(format: string, width: number, height: number, framesPerSecond: number, bitRate: number): void;
  isBusy(): boolean;
  /** A sentence on why the video cannot be made, once that is so. */
  failure(): string | undefined;
  /** Four bytes for each pixel, row by row. */
  addFrame(pixels: Uint8Array): void;
  /** Ends the video. It returns the file when it is called again, once it is no longer busy. */
  finish(): Uint8Array | undefined;
  cancel(): void;
}

interface VideoSettings {
  /** `mp4` or `webm`. */
  format: string;
  width: number;
  height: number;
  framesPerSecond: number;
  bitRate: number;
}

interface VideoFileEncoder {
  addFrame(pixels: Uint8Array): Promise<void>;
  finish(): Promise<Uint8Array>;
  cancel(): void;
}

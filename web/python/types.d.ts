// What the page, the sandboxed frame and that frame's worker send each other.

/** The files of the site's Python folder, by name. */
type InterpreterFiles = Record<string, ArrayBuffer>;

/** What the page sends to the sandboxed frame. The reports on the job come back with its number. */
interface FrameOrder {
  number: number;
  job: ScriptJob;
  files: InterpreterFiles;
}

/** What that frame sends to its worker. Without a job, the worker makes the snapshot that the jobs start from. */
interface WorkerOrder {
  job?: ScriptJob;
  files: InterpreterFiles;
  snapshot?: Uint8Array;
}

/** What that worker sends back. An empty `failure` means that it did not start. */
type WorkerReport =
  | { snapshot: Uint8Array }
  | "started"
  | { stdout: string }
  | { stderr: string }
  | { status: number }
  | "outOfMemory"
  | { failure: string };

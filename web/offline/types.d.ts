/** What build/main.js puts before the service worker's code. */
declare const RELEASE: {
  name: string;
  /** The folders whose files are stored when they are first used. Python's is empty in a build without it. */
  onDemandFolders: string[];
  /** The files to store at once. */
  files: string[];
};

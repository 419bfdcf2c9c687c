// What src/main.rs exports to the page.

interface CoreModule {
  Preview: {
    open(link: string, preferences: string, language: string, messages?: string): CorePreview | undefined;
  };
}

interface CorePreview {
  /** Does a slice of the way to the wanted step, and says whether it is there. */
  advance(): boolean;
  canStep(): boolean;
  isBare(): boolean;
  stepBack(): void;
  stepForward(): void;
  goToNextSolution(): void;
  step(): bigint;
  routes(): bigint;
  isFinished(): boolean;
  link(): string | undefined;
  sentence(): string;
  frame(width: number, height: number, density: number, prefersLight: boolean, isTouch: boolean): CoreFrame;
}

interface CoreFrame {
  svg: string;
  isLight: boolean;
  /** Left, top, width and height. */
  sentenceBounds: Float32Array;
  /** The same, for the room beside the board. */
  sideBounds: Float32Array;
  sentenceSize: number;
  /** Whether `sideBounds` is a bare figure's row of controls. */
  hasButtonsInBar: boolean;
  free(): void;
}

// What ../fields.js needs of a text field.

/** A plain text field, or the code editor. */
interface Editor {
  element: HTMLElement;
  text(): string;
  setText(text: string): void;
  setIndent(unit: string): void;
  /** Marks the suspect lines. A plain field cannot. */
  markLines?(numbers: number[]): void;
  goToLine(number: number): void;
  focus(): void;
}

interface EditorListeners {
  onChange(change: FieldChange): void;
  /** For a key that leaves the field: Escape, and Tab where that does not indent. */
  onLeaveKey(event: KeyboardEvent): void;
}

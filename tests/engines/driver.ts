interface Point {
  x: number;
  y: number;
}

/** One tab of a browser. Its pointer and keys are the browser's own, and not events made by a script. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Sets the size of the page, without the window's bars. */
  resize(size: { width: number; height: number }): Promise<unknown>;
  /** Runs a function in the page, and waits for any promise that it returns. */
  evaluate<Result>(script: (...values) => Result, ...values): Promise<Awaited<Result>>;
  move(to: Point): Promise<unknown>;
  press(): Promise<unknown>;
  release(): Promise<unknown>;
  /** A line break is the Enter key. */
  type(text: string): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  /** Chooses a file for a file input. */
  upload(selector: string, path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** The keys that any of our files may carry. */
export interface AnyFile {
  $schema?: string;
  note?: unknown;
  /** Your own data, echoed in the result. */
  meta?: Readonly<Record<string, unknown>>;
  expect?: unknown;
}

/** Compiles only for `true`. With `SameKeys` it holds a file's type to its schema. */
export type Holds<_ extends true> = never;
export type SameKeys<One, Other> = [keyof One, keyof Other] extends [keyof Other, keyof One] ? true : false;

/** The user's own fields of a record. A table passes the same `names` with every row. */
export interface Fields {
  names: readonly string[];
  values: readonly string[];
}

/** Takes a file's text as UTF-8, cut anywhere, and hands what it finds to a `Collector`. */
export interface Reader {
  readonly format: string;
  write(bytes: Buffer): void;
  end(): void;
}

// Apart from the views, because the library's types may reach no package, and a `Look` reaches chalk.

export interface DiagnosticJson {
  readonly code: string;
  readonly message: string;
  readonly line: number | null;
  readonly column: number | null;
  readonly file?: string | undefined;
}

export interface UnreadableJson {
  readonly file: string;
  readonly status: 'unreadable';
  readonly errors: readonly DiagnosticJson[];
  readonly meta?: unknown;
}

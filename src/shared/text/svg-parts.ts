/** The parts that recur in a page's pictures. A key must name all that its part depends on. */
export interface Parts {
  /** Markup that shows what `draw` gives. */
  readonly drawn: (key: string, draw: () => string) => string;
  readonly workedOut: <Value extends object>(key: string, work: () => Value) => Value;
}

/** For a picture that stands alone: every part is written where it is seen. */
export const IN_PLACE: Parts = { drawn: (_, draw) => draw(), workedOut: (_, work) => work() };

/** Each part is worked out once, written once, and referred to from then on. */
export class SharedParts implements Parts {
  private readonly references = new Map<string, string>();
  private readonly values = new Map<string, object>();
  private readonly groups: string[] = [];

  drawn(key: string, draw: () => string): string {
    let reference = this.references.get(key);
    if (reference === undefined) {
      // Drawing a part may add the parts that it is made of.
      const markup = draw();
      const id = `p${this.groups.length.toString(36)}`;
      this.groups.push(`<g id="${id}">${markup}</g>`);
      reference = `<use href="#${id}"/>`;
      this.references.set(key, reference);
    }
    return reference;
  }

  workedOut<Value extends object>(key: string, work: () => Value): Value {
    if (!this.values.has(key)) this.values.set(key, work());
    return this.values.get(key) as Value;
  }

  /** Goes into the page once, after all its pictures are drawn. */
  definitions(): string {
    return `<svg aria-hidden="true" style="position: absolute; width: 0; height: 0"><defs>${this.groups.join('')}</defs></svg>`;
  }
}

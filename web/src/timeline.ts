/** The moments that a picture may start at, as a slider. */

const STOPS = 1000;

/** Past a thousand moments the slider is logarithmic, so that it reaches both 5 and 10^12. */
export class Timeline {
  readonly stops: number;
  private readonly span: number;

  constructor(
    readonly now: bigint,
    readonly first: bigint,
    readonly last: bigint,
  ) {
    this.span = Number(last - first);
    this.stops = Math.min(this.span, STOPS);
  }

  get stop(): number {
    const passed = Number(this.now - this.first);
    return this.span <= STOPS
      ? passed
      : Math.round((STOPS * Math.log1p(passed)) / Math.log1p(this.span));
  }

  momentAt(stop: number): bigint {
    if (stop >= this.stops) return this.last;
    const passed =
      this.span <= STOPS ? stop : Math.round(Math.expm1((stop / STOPS) * Math.log1p(this.span)));
    return this.first + BigInt(passed);
  }
}

/** The inferences that one call may draw in forcing chains. Counted, not timed, so that answers never vary. */
const INFERENCES = 30_000_000;

export class Budget {
  constructor(private left = INFERENCES) {}

  get spent(): boolean {
    return this.left <= 0;
  }

  spend(inferences: number): void {
    this.left -= inferences;
  }
}

// Work is counted in inferences, the nodes of traces. Other jobs count as so many as take about as long.

/** What is left of the budget. */
export let allowance: i64 = 0;

export function setAllowance(inferences: f64): void {
  allowance = <i64>inferences;
}

export function allowanceLeft(): f64 {
  return <f64>allowance;
}

export function spend(inferences: i32): void {
  allowance -= inferences;
}

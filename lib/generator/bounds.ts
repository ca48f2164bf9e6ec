/** Both ends are included. */
export interface Bounds {
  min: number;
  max: number;
}

/** The subsets of a set that have from one to `most` members, the highest number first. */
export function subsetsOf(set: number, most: number): number[] {
  const subsets: number[] = [];
  const extend = (chosen: number, untried: number, room: number): void => {
    for (let rest = untried; rest && room; ) {
      const highest = 1 << (31 - Math.clz32(rest));
      rest ^= highest;
      extend(chosen | highest, rest, room - 1);
      subsets.push(chosen | highest);
    }
  };
  extend(0, set, most);
  return subsets;
}

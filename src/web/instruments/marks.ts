/** 0, step, twice the step and so on, up to and including `most`. */
export const upTo = (most: number, step: number): number[] =>
  Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);

/** A point on a dial, clockwise from the top. */
export function onDial(degrees: number, radius: number): { x: number; y: number } {
  const radians = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

/** The path of a dial's marks, which point inward from its rim. */
export function dialMarks(angles: readonly number[], rim: number, length: number): string {
  return angles
    .map((degrees) => {
      const [from, to] = [onDial(degrees, rim), onDial(degrees, rim - length)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    })
    .join("");
}

/** Thrown, and never shown, when the quick reader meets anything that it is not sure of. */
export const GIVEN_UP = Symbol('given up');

export function giveUp(): never {
  throw GIVEN_UP;
}

/** Thrown, and never shown, when the quick reader meets anything that it is not sure of. */
export const DOUBT = Symbol('doubt');

export function doubt(): never {
  throw DOUBT;
}

/**
 * The browser's storage may be forbidden, full or damaged, and the page must work without it.
 * @template T
 * @param {() => T} action
 */
export function guarded(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

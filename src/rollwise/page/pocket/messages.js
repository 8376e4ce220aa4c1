// Calls between the page and a worker, in either direction.

/** @typedef {(name: string, ...given: unknown[]) => Promise<any>} Ask */

/** @param {Pick<Worker, "postMessage" | "onmessage">} other
 * @param {Record<string, (...given: any[]) => unknown>} served what the other end may ask for
 * @returns {{ask: Ask, hangUp: (why: Error) => void}} */
export function link(other, served) {
  /** @type {Map<number, {resolve: (answer: unknown) => void, reject: (why: Error) => void}>} */
  const waiting = new Map();
  let count = 0;
  other.onmessage = async ({ data: { id, name, given, answer, failure } }) => {
    if (name) {
      try {
        other.postMessage({ id, answer: await served[name](...given) });
      } catch (error) {
        other.postMessage({ id, failure: String(error) });
      }
    } else {
      if (failure) waiting.get(id)?.reject(new Error(failure));
      else waiting.get(id)?.resolve(answer);
      waiting.delete(id);
    }
  };
  return {
    ask: (name, ...given) =>
      new Promise((resolve, reject) => {
        waiting.set(++count, { resolve, reject });
        other.postMessage({ id: count, name, given });
      }),
    hangUp(why) {
      for (const { reject } of waiting.values()) reject(why);
      waiting.clear();
    },
  };
}

/** A worker's end of the link. @param {Parameters<typeof link>[1]} served */
export function linkToPage(served) {
  const page = link(/** @type {any} */ (self), { ...served, pulse() {} });
  const lock = `rollwise worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => page.ask("alive", lock))).catch(() => {});
  return page;
}

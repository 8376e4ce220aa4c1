// Limits on waiting. Running out never proves anything, so it only leads to another way or try.

/** It counts the seconds in which this thread could have heard something, and so not those in
 * which it was busy or the phone was asleep. @param {number} seconds @param {() => void} giveUp */
export function patience(seconds, giveUp) {
  let left = seconds;
  const timer = setInterval(() => {
    if (--left > 0) return;
    clearInterval(timer);
    giveUp();
  }, 1000);
  return {
    renew() {
      left = seconds;
    },
    end: () => clearInterval(timer),
  };
}

/** @template T @param {number} seconds @param {Promise<T>} work @returns {Promise<T>} */
export function within(seconds, work) {
  return new Promise((resolve, reject) => {
    const { end } = patience(seconds, () => reject(new Error("It did not answer.")));
    work.then(resolve, reject).finally(end);
  });
}

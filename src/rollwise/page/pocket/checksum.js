// Tells stored bytes that have changed. The browser's own hashes are missing over plain HTTP.

/** 64 bits, as text. @param {Uint8Array} bytes */
export function checksum(bytes) {
  const whole = bytes.byteOffset % 4 ? bytes.slice() : bytes;
  const words = new Int32Array(whole.buffer, whole.byteOffset, whole.length >>> 2);
  let [low, high] = [whole.length, 1];
  for (let place = 0; place < words.length; place++) {
    low = Math.imul(low ^ words[place], 0x9e3779b1);
    low = (low << 13) | (low >>> 19);
    high = (Math.imul(high, 0x85ebca6b) + low) | 0;
  }
  return [low, high, ...whole.subarray(words.length * 4)].map((part) => part.toString(36)).join();
}

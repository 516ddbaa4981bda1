/** SHA-256 (FIPS 180-4). Browsers offer theirs only over HTTPS, which a classroom does not have. */

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));

/**
 * @param {number} word
 * @param {number} bits
 */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * @param {number[]} state
 * @param {number[]} words One block.
 */
function compress(state, words) {
  for (let n = 16; n < 64; n++) {
    const [x, y] = [words[n - 15], words[n - 2]];
    const mixed = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
    words[n] = (words[n - 16] + words[n - 7] + mixed) | 0;
  }
  const end = words.reduce(([a, b, c, d, e, f, g, h], word, n) => {
    const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + choice + ROUND_CONSTANTS[n] + word;
    return [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  }, state);
  return state.map((word, n) => (word + end[n]) | 0);
}

/**
 * @param {string} text
 * @returns {string} In hex.
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const data = new DataView(padded.buffer);
  data.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let at = 0; at < padded.length; at += 64) {
    const block = Array.from({ length: 16 }, (_, n) => data.getInt32(at + 4 * n));
    state = compress(state, block);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

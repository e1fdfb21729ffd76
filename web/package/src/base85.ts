// The engine is most of the file, and takes a sixteenth less room in base 85 than in base 64.

// None of them needs an escape in a script's string, or can end the script.
const DIGITS = '!#%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{';

/** Five digits for four bytes, after one that tells how many zeros fill up the last four. */
export function toBase85(bytes: Uint8Array): string {
  const filled = new Uint8Array(Math.ceil(bytes.length / 4) * 4);
  filled.set(bytes);
  const words = new DataView(filled.buffer);
  let text = String(filled.length - bytes.length);
  for (let at = 0; at < filled.length; at += 4) {
    for (let place = 4; place >= 0; place--) text += DIGITS.charAt((words.getUint32(at) / 85 ** place) % 85);
  }
  return text;
}

export function fromBase85(text: string): Uint8Array {
  const values = new Uint8Array(128).map((_, code) => DIGITS.indexOf(String.fromCharCode(code)));
  const words = new DataView(new ArrayBuffer(((text.length - 1) / 5) * 4));
  for (let at = 0, next = 1; at < words.byteLength; at += 4) {
    let word = 0;
    for (const end = next + 5; next < end; next++) word = word * 85 + (values[text.charCodeAt(next)] ?? 0);
    words.setUint32(at, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - Number(text.charAt(0)));
}

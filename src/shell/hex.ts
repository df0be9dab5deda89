/** The bytes that lower-case hex spells. The oldest supported browsers lack `Uint8Array.fromHex`. */
export function fromHex(hex: string): Uint8Array {
  const digit = (code: number): number => (code < 97 ? code - 48 : code - 87);
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = digit(hex.charCodeAt(2 * i)) * 16 + digit(hex.charCodeAt(2 * i + 1));
  }
  return bytes;
}

// The equations of a GRU, written once over any arithmetic: numbers, tensors, or the text of a shader.
// For the reset gate r, the update gate z and the candidate n, x• projects the input and h• the state h.

export interface Arithmetic<T> {
  add(a: T, b: T): T;
  sub(a: T, b: T): T;
  mul(a: T, b: T): T;
  sigmoid(a: T): T;
  tanh(a: T): T;
  /** dy·y·(1 − y) */
  sigmoidGradient(y: T, dy: T): T;
  /** dy·(1 − y²) */
  tanhGradient(y: T, dy: T): T;
}

export function advance<T>(
  $: Arithmetic<T>,
  { h, xr, xz, xn, hr, hz, hn }: Record<"h" | "xr" | "xz" | "xn" | "hr" | "hz" | "hn", T>,
): Record<"r" | "z" | "n" | "next", T> {
  const r = $.sigmoid($.add(xr, hr));
  const z = $.sigmoid($.add(xz, hz));
  const n = $.tanh($.add(xn, $.mul(r, hn)));
  return { r, z, n, next: $.add(n, $.mul(z, $.sub(h, n))) };
}

/** dr and dz hold for both projections of their gate. dh is only the part that does not pass through h•. */
export function retreat<T>(
  $: Arithmetic<T>,
  { h, r, z, n, hn, dNext }: Record<"h" | "r" | "z" | "n" | "hn" | "dNext", T>,
): Record<"dr" | "dz" | "dxn" | "dhn" | "dh", T> {
  const dh = $.mul(dNext, z);
  const dxn = $.tanhGradient(n, $.sub(dNext, dh));
  const dr = $.sigmoidGradient(r, $.mul(dxn, hn));
  const dz = $.sigmoidGradient(z, $.mul(dNext, $.sub(h, n)));
  return { dr, dz, dxn, dhn: $.mul(dxn, r), dh };
}

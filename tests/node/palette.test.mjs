// The themes' colours can be read, and told apart with the common deficiencies of colour vision.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const { themeColors } = await importSource("controller/theme.ts");

const HUES = ["a", "b", "hit", "clear", "accent"];
/** Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. `least` is a CIE76 ΔE. */
const VISIONS = {
  normal: { least: 20, matrix: [1, 0, 0, 0, 1, 0, 0, 0, 1] },
  protanopia: {
    least: 15,
    matrix: [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
  },
  deuteranopia: {
    least: 15,
    matrix: [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
  },
  // It is rare, so it has a lower bar.
  tritanopia: {
    least: 10,
    matrix: [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
  },
};
/** From linear RGB to XYZ, each as a share of white's. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const times = (m, [r, g, b]) => [0, 3, 6].map((row) => m[row] * r + m[row + 1] * g + m[row + 2] * b);

function linear(hex) {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  return channels.map((x) => (x <= 0.04045 ? x / 12.92 : ((x + 0.055) / 1.055) ** 2.4));
}

function lab(rgb) {
  const shown = rgb.map((x) => Math.min(Math.max(x, 0), 1));
  const [x, y, z] = times(TO_XYZ, shown).map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function contrast(...colors) {
  const luminances = colors.map((hex) => times(TO_XYZ, linear(hex))[1] + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}

test("in the dark theme, a and clear are well apart for every reader", () => {
  const { a, clear } = themeColors(false);
  for (const [vision, { matrix }] of Object.entries(VISIONS)) {
    const [one, other] = [a, clear].map((hex) => lab(times(matrix, linear(hex))));
    assert.ok(Math.hypot(...one.map((x, axis) => x - other[axis])) >= 25, vision);
  }
});

for (const theme of ["dark", "light"]) {
  const colors = themeColors(theme === "light");

  test(`text in any colour of the ${theme} theme has a contrast of 4.5`, () => {
    for (const role of [...HUES, "ink", "muted"])
      assert.ok(contrast(colors[role], colors.background) >= 4.5, role);
  });

  for (const [vision, { least, matrix }] of Object.entries(VISIONS)) {
    test(`the ${theme} theme's hues and ink stay apart: ${vision}`, () => {
      const seen = [...HUES, "ink"].map((role) => ({ role, at: lab(times(matrix, linear(colors[role]))) }));
      for (const [i, one] of seen.entries()) {
        for (const other of seen.slice(0, i)) {
          const difference = Math.hypot(...one.at.map((x, axis) => x - other.at[axis]));
          assert.ok(difference >= least, `${one.role} and ${other.role} differ by ${difference.toFixed(1)}`);
        }
      }
    });
  }
}

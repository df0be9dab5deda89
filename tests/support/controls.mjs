// Finding a widget's controls as a reader does, where Playwright's locators cannot be used.

/** The attribute that puts every control within reach. */
export const EVERY_CONTROL = 'controls="all"';

/** Runs in the page: the first widget's visible control with this label. */
export function control(label) {
  const { shadowRoot } = document.querySelector("collision-widget");
  return [...shadowRoot.querySelectorAll("button, summary, [aria-label]")].find(
    (it) => (it.getAttribute("aria-label") ?? it.textContent.trim()) === label && it.checkVisibility(),
  );
}

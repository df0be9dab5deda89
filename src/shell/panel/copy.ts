/** Copies a field's text, and returns whether that worked. If not, the text is left selected. */
export async function copyFrom(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // There is no clipboard on a plain-HTTP page, and a frame may not be allowed it.
    field.focus({ preventScroll: true });
    field.select();
    return document.execCommand("copy");
  }
}

// Replacing a text area's text as if by typing. Only `execCommand` leaves that in the field's own undo history.

/** Chromium and WebKit insert text a line at a time, with a layout and an `input` event for each. */
const MOST_TYPED_LINES = 20;

/** They insert HTML in one edit. Firefox declines, and has no need; Trusted Types forbid it. */
function insertAtOnce(page: Document, text: string): boolean {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  try {
    // A last line break is dropped, so it is given one to drop.
    return page.execCommand("insertHTML", false, `${escaped}<br>`);
  } catch {
    return false;
  }
}

/** Replaces all of the text, and goes to its top. */
export function typeOver(area: HTMLTextAreaElement, text: string): void {
  const page = area.ownerDocument;
  area.focus({ preventScroll: true });
  area.select();
  const isLong = text.split("\n").length > MOST_TYPED_LINES;
  if (!(isLong && insertAtOnce(page, text))) page.execCommand("insertText", false, text);
  area.setSelectionRange(0, 0);
  area.scrollTop = 0;
}

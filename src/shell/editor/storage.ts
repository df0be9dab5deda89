// `localStorage`, which may be full or forbidden. What it refuses lasts as long as the page.

const PREFIX = "collision-widgets:v1:";

/** Each refused value, and what storage held in its place at the time. */
const unsaved = new Map<string, { value: string; over: string | undefined }>();

function stored(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function allKeys(): string[] {
  return [...new Set([...storedKeys(), ...unsaved.keys()])].sort();
}

export function load(key: string): string | undefined {
  return unsaved.get(key)?.value ?? stored(key);
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, { value, over: stored(key) });
  }
}

export function remove(key: string): void {
  if (stored(key) !== undefined) localStorage.removeItem(PREFIX + key);
  unsaved.delete(key);
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** If another tab has stored a value since ours was refused, theirs stands, and ours is handed back. */
export function takeOvertaken(key: string): string | undefined {
  const ours = unsaved.get(key);
  const theirs = stored(key);
  if (!ours || theirs === undefined || theirs === ours.over) return undefined;
  unsaved.delete(key);
  return ours.value;
}

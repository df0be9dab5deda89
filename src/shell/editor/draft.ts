// What a learner has typed, saved at every key. The keys are a stored format: later releases must read them.

import { allKeys, isUnsaved, load, remove, store, takeOvertaken } from "./storage.ts";

/** One editor's hold on a draft, which other tabs and other editors may write too. */
export class Draft {
  #seen: string | undefined;

  constructor(readonly key: string) {
    this.#seen = this.#read();
  }

  /** What was stored when this editor last looked. */
  get code(): string | undefined {
    return this.#seen;
  }

  /** Whether storage refused it, so that it will not outlive a reload. */
  get isUnsaved(): boolean {
    return isUnsaved(this.key);
  }

  /** The code that has been set aside from it, newest first. */
  get earlier(): string[] {
    const keys = allKeys().filter((key) => /^aside:\d+:(.*)$/s.exec(key)?.[1] === this.key);
    return keys.reverse().map((key) => load(key) ?? "");
  }

  /** The code that has been saved elsewhere since this editor last looked, if there is any. */
  newer(): string | undefined {
    const before = this.#seen;
    const now = this.#read();
    this.#seen = now;
    return now === before ? undefined : now;
  }

  save(code: string): void {
    this.#seen = code;
    store(this.key, code);
  }

  /** Ends the draft, and keeps this code among the earlier ones. Without room for that, the draft stays. */
  close(kept: string | undefined): void {
    if (kept && !this.earlier.includes(kept) && !this.#setAside(kept)) return;
    this.#seen = undefined;
    remove(this.key);
  }

  /** Returns whether storage took it. */
  #setAside(code: string): boolean {
    let time = Date.now();
    while (load(`aside:${time}:${this.key}`) !== undefined) time++;
    const key = `aside:${time}:${this.key}`;
    store(key, code);
    return !isUnsaved(key);
  }

  #read(): string | undefined {
    // The other tab never saw this code, so it becomes a draft of its own.
    const overtaken = takeOvertaken(this.key);
    if (overtaken) this.#setAside(overtaken);
    return load(this.key);
  }
}

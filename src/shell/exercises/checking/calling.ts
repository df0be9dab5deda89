// Calling a learner's function. This runs in their Worker too, so it must not import the core.

export type Learner = (...args: never[]) => unknown;

export interface Thrown {
  threw: string;
  stack?: string;
}

/** What one call came to. It can always be posted. */
export type Outcome<Answer> = (Answer | Thrown) & {
  /** The keys that it looked for in each argument and did not find, if it was watched. */
  lacked?: string[][];
  /** And those that it did find. */
  found?: string[][];
};

/** Anything may be thrown, even a value that throws when it is looked at. */
export function thrown(error: unknown): Thrown {
  try {
    return { threw: String(error), stack: error instanceof Error ? error.stack : undefined };
  } catch {
    return { threw: "?" };
  }
}

/** Second names for an object's keys. They are not enumerable, so it still prints and compares as documented. */
export function aliases(names: Record<string, string>): PropertyDescriptorMap {
  const alias = (key: string): PropertyDescriptor & ThisType<Record<string, unknown>> => ({
    configurable: true,
    get() {
      return this[key];
    },
    set(value) {
      this[key] = value;
    },
  });
  return Object.fromEntries(Object.entries(names).map(([name, key]) => [name, alias(key)]));
}

type KeysRead = Record<"found" | "lacked", Set<string>>;

function watched(value: unknown, { found, lacked }: KeysRead): unknown {
  if (typeof value !== "object" || !value) return value;
  return new Proxy(value, {
    get(target, key) {
      // `JSON.stringify` looks for `toJSON` on everything.
      if (typeof key === "string" && key !== "toJSON") (key in target ? found : lacked).add(key);
      return Reflect.get(target, key) as unknown;
    },
  });
}

/** Calls `fn`, and has `read` copy what came of it at once, since the function may reuse its objects. */
export function call<Answer extends object>(
  fn: Learner,
  args: unknown[],
  read: (returned: unknown) => Answer,
  watch = false,
): Outcome<Answer> {
  const keysRead = watch ? args.map((): KeysRead => ({ found: new Set(), lacked: new Set() })) : undefined;
  const given = keysRead ? args.map((arg, i) => watched(arg, keysRead[i]!)) : args;
  let outcome: Outcome<Answer>;
  try {
    const returned = fn(...(given as never[]));
    // Left alone, an async function's throw would end a Node process.
    if (returned instanceof Promise) returned.catch(() => {});
    outcome = read(returned);
  } catch (error) {
    outcome = thrown(error);
  }
  return keysRead
    ? {
        ...outcome,
        lacked: keysRead.map(({ lacked }) => [...lacked]),
        found: keysRead.map(({ found }) => [...found]),
      }
    : outcome;
}

// Runs the learner's code in a Worker, where it cannot reach the DOM and can be stopped.

import { withoutText } from "../../editor/code-text.ts";
import { blameFullWidth } from "../../editor/full-width.ts";
import { fill, words, type Lang } from "../../words.ts";
import { sayAdapter } from "../checking/arguments.ts";
import { paragraph, type Examination, type Subject } from "../checking/examination.ts";
import { choose, type Choice, type Entry } from "./choice.ts";
import type { Declared, Envelope } from "./serve.ts";
import { asScript, sayHelpersError, sayLoadError, scriptFor } from "./source.ts";

const TIME_LIMIT_S = 3;

const FORBIDDEN = words(
  "このページのポリシーが Worker を禁止しているため、実行できません（worker-src blob: が必要です）。",
  "This page's policy forbids the Worker that runs your code. It needs worker-src blob:.",
);
const UNPARSED = words(
  "SyntaxError: 構文に誤りがあります。このブラウザーは場所を教えてくれません。",
  "SyntaxError: the code does not parse, and this browser does not say where.",
);
const UNDEFINED = words(
  "呼び出せる関数がありません。クラスやオブジェクトの外に `function {0}({1}) { … }` を定義してください。",
  "There is no {0} to call. Define `function {0}({1}) { … }`, outside any class or object.",
);
const TOO_SLOW = words(
  "{0} 秒たっても終わらないので止めました。終わらないループがないか確かめてください。",
  "Stopped after {0} s without an answer. Look for a loop that never ends.",
);

/** The learner's code, and the author's that it may call. */
export interface Program {
  code: string;
  helpers: string;
}

/** The learner's function, ready in its Worker. */
export interface Runner extends Subject {
  choice: Choice;
  /** One request at a time. */
  ask<Reply>(request: unknown): Promise<Reply>;
}

/** A Worker that ends with `signal`. It throws if the page's policy refuses it outright. */
function spawn(script: string, signal: AbortSignal): { worker: Worker; url: string } {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  const worker = new Worker(url);
  signal.addEventListener("abort", () => worker.terminate());
  return { worker, url };
}

function loadError(code: string, message: string, line: number | undefined, lang: Lang): Error {
  return blameFullWidth(code, message, lang, line) ?? new Error(sayLoadError(code, message, line, lang));
}

function sayUndefined(code: string, entry: Entry, lang: Lang): string {
  const signature = `${entry.name}(${entry.parameters})`;
  const hasMethods = /\b(class|this)\b/.test(withoutText(code));
  const adapter = hasMethods && sayAdapter({ name: "method" }, signature, () => entry.methodAdapter, lang);
  return paragraph(lang, fill(UNDEFINED[lang], entry.name, entry.parameters), adapter);
}

/** `Function` parses without running, and puts two lines before the text. A policy may forbid it. */
const PARSER = `onmessage=({data})=>{try{Function(data)}catch(e){
if(e instanceof SyntaxError)return postMessage([String(e),e.lineNumber-2])}postMessage([])}`;

/** A bare error event means a policy or, in Firefox, a syntax error. A Worker that is sure to parse tells which. */
function explainSilence(code: string, lang: Lang, signal: AbortSignal): Promise<Error> {
  return new Promise((resolve) => {
    const { worker } = spawn(PARSER, signal);
    worker.onerror = () => resolve(new Error(FORBIDDEN[lang]));
    worker.onmessage = ({ data: [message, line] }: MessageEvent<[string?, number?]>) =>
      resolve(loadError(code, message ?? UNPARSED[lang], line, lang));
    worker.postMessage(asScript(code));
  });
}

/**
 * Loads `code` beside `server`, a script that calls `serve`. This and `ask` reject with an `Error` whose message
 * is for the learner. Once `signal` has aborted, the Worker is gone and neither ever settles.
 */
export async function startRunner(
  { code, helpers }: Program,
  { entry, server }: { entry: Entry; server: string },
  lang: Lang,
  signal: AbortSignal,
): Promise<Runner> {
  const { text, offset } = scriptFor(code, helpers, server);
  let spawned: ReturnType<typeof spawn>;
  try {
    spawned = spawn(text, signal);
  } catch {
    throw new Error(FORBIDDEN[lang]);
  }
  const { worker, url } = spawned;
  const { port1: port, port2 } = new MessageChannel();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let fail: (error: Error) => void;
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    port.close();
    port.onmessage = null;
    fail = () => {};
  });

  function reply<Reply>(): Promise<Reply> {
    return new Promise((resolve, reject) => {
      fail = reject;
      timer = setTimeout(() => fail(new Error(fill(TOO_SLOW[lang], TIME_LIMIT_S))), TIME_LIMIT_S * 1000);
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(timer);
        resolve(data);
      };
    });
  }

  worker.onerror = (event) => {
    // Otherwise the page would report it as an error of its own.
    event.preventDefault();
    const message = event.message?.replace(/^Uncaught /, "");
    const line = event.lineno ? event.lineno - offset : undefined;
    if (!message) {
      if (!signal.aborted) void explainSilence(code, lang, signal).then((error) => fail(error));
    } else if (line === undefined || line > 0) {
      fail(loadError(code, message, line, lang));
    } else if (message.includes("SyntaxError")) {
      fail(new Error(sayHelpersError(message, event.lineno, lang)));
    } else {
      // A helper that their top level called has thrown, and no stack says where that was.
      fail(loadError(code, message, undefined, lang));
    }
  };
  worker.postMessage(null, [port2]);
  const functions = await reply<Declared[]>();
  const choice = choose(functions, code, entry);
  if (!choice) throw new Error(sayUndefined(code, entry, lang));
  const fn = choice.chosen;

  return {
    choice,
    name: fn.name,
    arity: fn.arity,
    lineOf(stack) {
      const lines = stack.split(`${url}:`).slice(1);
      return lines
        .map((rest) => parseInt(rest) - offset)
        .find((line) => line > 0 && line <= code.split("\n").length);
    },
    ask(request) {
      port.postMessage({ chosen: functions.indexOf(fn), request } satisfies Envelope<unknown>);
      return reply();
    },
  };
}

export async function conductIn<Request, Reply, Result>(
  runner: Runner,
  examination: Examination<Request, Reply, Result>,
): Promise<Result> {
  let step = examination.next();
  while (!step.done) step = examination.next(await runner.ask<Reply>(step.value));
  return step.value;
}

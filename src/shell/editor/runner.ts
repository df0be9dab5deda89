// Runs the learner's code in a Worker, where it cannot reach the DOM and can be stopped.

import { attempt, type Outcome, type Pair } from "../check/examine.ts";
import { fill, words, type Lang } from "../words.ts";

const TIME_LIMIT_S = 3;

const FORBIDDEN = words(
  "このページのポリシーが Worker を禁止しているため、実行できません（worker-src blob: が必要です）。",
  "This page's policy forbids the Worker that runs your code. It needs worker-src blob:.",
);
const BROKEN = words("{0} 行目：{1}", "Line {0}: {1}");
const UNDEFINED = words(
  "collide が見つかりません。function collide(a, b) { … } を定義してください。",
  "There is no collide to call. Define function collide(a, b) { … }.",
);
const TOO_SLOW = words(
  "{0} 秒たっても終わらないので止めました。終わらないループがないか確かめてください。",
  "Stopped after {0} s without an answer. Look for a loop that never ends.",
);

/** `ask` rejects with an `Error` whose message is for the learner. */
export interface Runner {
  /** One question at a time. */
  ask(pairs: Pair[]): Promise<Outcome[]>;
  stop(): void;
}

export function startRunner(code: string, lang: Lang): Runner {
  // Their code comes first, so that line numbers are theirs. It is the Worker's own source, so the
  // page needs no 'unsafe-eval'.
  const source = `${code.replace(/^([ \t]*)export +(default +)?/gm, "$1")}
;onmessage=({data})=>postMessage({outcomes:typeof collide=="function"&&data.map(pair=>(${String(attempt)})(collide,pair))})`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker | undefined;
  let timer: number | undefined;

  function stop(): void {
    clearTimeout(timer);
    worker?.terminate();
    URL.revokeObjectURL(url);
  }

  function ask(pairs: Pair[]): Promise<Outcome[]> {
    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        stop();
        reject(new Error(message));
      };
      try {
        worker ??= new Worker(url);
      } catch {
        return fail(FORBIDDEN[lang]);
      }
      timer = setTimeout(() => fail(fill(TOO_SLOW[lang], TIME_LIMIT_S)), TIME_LIMIT_S * 1000);
      worker.onerror = (event) => {
        // Otherwise the page would report it as an error of its own.
        event.preventDefault();
        const line = Math.min(event.lineno, code.split("\n").length);
        fail(
          event.message ? fill(BROKEN[lang], line, event.message.replace(/^Uncaught /, "")) : FORBIDDEN[lang],
        );
      };
      worker.onmessage = ({ data }: MessageEvent<{ outcomes?: Outcome[] | false } | null>) => {
        if (data?.outcomes === false) return fail(UNDEFINED[lang]);
        // Their code can post messages too.
        if (data?.outcomes?.length !== pairs.length) return;
        clearTimeout(timer);
        resolve(data.outcomes);
      };
      worker.postMessage(pairs);
    });
  }

  return { ask, stop };
}

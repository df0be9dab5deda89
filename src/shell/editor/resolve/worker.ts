import { attempt, type Request } from "../../check/resolve/attempt.ts";
import { serve } from "../serve.ts";
import { runBatch, type Batch } from "./pile.ts";

serve<Request | Batch>((fn, request) => ("balls" in request ? runBatch(fn, request) : attempt(fn, request)));

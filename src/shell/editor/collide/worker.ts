import { attempt } from "../../check/collide/attempt.ts";
import { serve } from "../serve.ts";

serve(attempt);

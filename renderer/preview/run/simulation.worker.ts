import { serve } from "../scripts/serve.ts";
import { createRunner } from "./runner.ts";

serve(createRunner());

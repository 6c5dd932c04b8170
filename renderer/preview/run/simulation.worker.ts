import { serve } from "../own-code/serve.ts";
import { createRunner } from "./runner.ts";

serve(createRunner());

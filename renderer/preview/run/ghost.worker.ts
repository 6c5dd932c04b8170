import { serve } from "../own-code/serve.ts";
import { createGhostRunner } from "./ghost-runner.ts";

serve(createGhostRunner());

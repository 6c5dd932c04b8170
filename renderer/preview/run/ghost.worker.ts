import { serve } from "../scripts/serve.ts";
import { createGhostRunner } from "./ghost-runner.ts";

serve(createGhostRunner());

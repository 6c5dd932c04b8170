import { serve } from "../scripts/serve.ts";
import { createSeedPlayer } from "./seed-player.ts";

serve(createSeedPlayer());

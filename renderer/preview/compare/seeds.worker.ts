import { serve } from "../own-code/serve.ts";
import { createSeedPlayer } from "./seed-player.ts";

serve(createSeedPlayer());

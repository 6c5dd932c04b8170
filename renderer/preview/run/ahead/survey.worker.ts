import { serve } from "../../scripts/serve.ts";
import { createSurveyor } from "./surveyor.ts";

serve(createSurveyor());

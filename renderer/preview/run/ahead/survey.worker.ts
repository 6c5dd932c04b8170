import { serve } from "../../own-code/serve.ts";
import { createSurveyor } from "./surveyor.ts";

serve(createSurveyor());

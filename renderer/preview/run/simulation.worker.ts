import { expose } from "comlink";
import { createRunner } from "./runner.ts";

expose(createRunner());

import { expose } from "comlink";
import { createGhostRunner } from "./ghost-runner.ts";

expose(createGhostRunner());

import { expose } from "comlink";
import { Compiler } from "./compiler.ts";

expose(new Compiler());

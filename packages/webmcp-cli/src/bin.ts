#!/usr/bin/env node
import { main } from "./command-line/main.ts";

void main(process.argv.slice(2));

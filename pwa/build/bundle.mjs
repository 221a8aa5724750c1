import { mkdirSync, writeFileSync } from "node:fs";

const out = process.argv[2];
mkdirSync(`${out}/assets`, { recursive: true });
writeFileSync(`${out}/index.html`, "<!doctype html><title>Besace</title>");
writeFileSync(`${out}/build.json`, JSON.stringify({ version: "0", scripts: [], styles: [] }));

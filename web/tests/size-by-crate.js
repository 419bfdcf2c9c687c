// Breaks a module's code down by crate, from its names. Usage: node web/tests/size-by-crate.js UNSTRIPPED.wasm [DEPTH]

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [bytes, depth] = [readFileSync(process.argv[2]), Number(process.argv[3] ?? 1)];
const [CUSTOM, CODE, DATA, FUNCTION_NAMES] = [0, 10, 11, 1];
let at = 8;

function number() {
  for (let [value, scale] = [0, 1]; ; scale *= 128) {
    value += (bytes[at] & 127) * scale;
    if (bytes[at++] < 128) return value;
  }
}
const slice = (length) => bytes.subarray(at, (at += length));

const [bodies, names, groups] = [[], [], new Map()];
while (at < bytes.length) {
  const [section, length] = [bytes[at++], number()];
  const end = at + length;
  if (section === CODE) for (let left = number(); left > 0; left--) bodies.push(slice(number()));
  if (section === DATA) groups.set("(data)", [slice(length)]);
  if (section === CUSTOM && String(slice(number())) === "name") {
    while (bytes[at++] !== FUNCTION_NAMES) slice(number());
    number();
    for (let left = number(); left > 0; left--) names[number()] = String(slice(number()));
  }
  at = end;
}
bodies.forEach((body, index) => {
  // A generic function counts towards the crate that defines it.
  const name = (names[index + names.length - bodies.length] ?? "").replace(/^_ZN\d+/, "").replace(/\$LT\$|\$RF\$|^[_<&]+/g, "");
  const group = name.split(/::|\.\.|(?<=[a-z_]{3}|\dd)\d+(?=[a-zA-Z_]{2})/).slice(0, depth).join("::").replace(/^_/, "");
  groups.set(group, groups.get(group) ?? []).get(group).push(body);
});
const rows = [...groups].map(([name, parts]) => [name, Buffer.concat(parts)]).map(([name, all]) => [name, all.length, gzipSync(all).length]);
for (const [name, size, packed] of rows.sort((a, b) => b[2] - a[2]).slice(0, 45)) {
  console.log(`${String(Math.round(size / 1000)).padStart(6)} kB, gzipped ${String(Math.round(packed / 1000)).padStart(5)} kB  ${name}`);
}

// Packs each lesson's folder into one file that the page fetches, and lists them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const COURSE = "web/lessons/course";
const ONE_HOUR = "web/lessons/one-hour.txt";

const folders = (path) =>
  readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();

const firstLine = (path) => readFileSync(path, "utf8").trim().split("\n")[0].trim();

export function writeCourse(target) {
  mkdirSync(target, { recursive: true });
  const index = [];
  const hourIds = readFileSync(ONE_HOUR, "utf8").split(/\s+/);
  for (const part of folders(COURSE)) {
    for (const name of folders(`${COURSE}/${part}`)) {
      const [folder, id] = [`${COURSE}/${part}/${name}`, name.replace(/^\d+-/, "")];
      const files = readdirSync(folder).map((file) => [file, readFileSync(`${folder}/${file}`, "utf8")]);
      writeFileSync(`${target}/${id}.json`, JSON.stringify(files));
      const title = firstLine(`${folder}/lesson.md`).replace(/^# /, "");
      index.push({ id, title, part: firstLine(`${COURSE}/${part}/title.txt`), is_in_hour: hourIds.includes(id) });
    }
  }
  writeFileSync(`${target}/index.json`, JSON.stringify(index));
}

// A teacher's whole job: the desktop program for the teacher, and a phone's browser for each pupil.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktopIn } from "./steps/desktop.js";
import { PHONE } from "./steps/player.js";
import { scene } from "./steps/scene.js";

const CLUES = { "Land in the sea": "island", "A pal & a mate": "friend" };
const SLIPS = {
  North: { island: "iland", friend: "frend" },
  South: { island: "eyeland" },
  East: {},
};

scene("three pupils play a teacher's link, and the teacher sees who missed what", async (set) => {
  const { host, player, scratch } = set;
  const teacher = desktopIn(scratch);
  const rows = Object.entries(CLUES).map(([clue, word]) => `${word},${clue}`);
  writeFileSync(join(scratch, "week.csv"), ["word,clue", ...rows].join("\n"));
  writeFileSync(join(scratch, "names.txt"), "North Pole\nSouth Sea\nEast Wind\nWest Wind\n");
  teacher(["packs", "add", "week.csv", "--name", "Week 3"]);
  teacher(["class", "set", "names.txt"]);
  const link = teacher([
    "class",
    "share",
    "hangman",
    "--pack",
    "Week 3",
    "--site",
    host.plain,
  ]).trim();

  const replies = [];
  for (const [name, slips] of Object.entries(SLIPS)) {
    const it = await player(PHONE);
    replies.push(`From ${name}:\n${await playAsPupil(it, link, name, slips)}\nBye!`);
    await it.page.close();
  }
  assert.ok(!host.served.some((path) => path.includes("PARLOUR")), "the host sees no list");

  writeFileSync(join(scratch, "replies.txt"), [...replies, replies[0]].join("\n\n"));
  teacher(["class", "collect", "replies.txt"]);
  const report = JSON.parse(teacher(["report", "--pack", "Week 3", "--json"]));
  assert.deepEqual(
    report.map((row) => `${row.player} ${row.word} ${row.wins}/${row.played}`).sort(),
    [
      "East Wind friend 1/1",
      "East Wind island 1/1",
      "North Pole friend 0/1",
      "North Pole island 0/1",
      "South Sea friend 1/1",
      "South Sea island 0/1",
    ],
  );
});

async function playAsPupil(it, link, name, slips) {
  await it.open(link);
  await it.see("A list of 2 words for Hangman.");
  await it.picture("class-invitation");
  await it.fill(/name/i, name);
  await it.tap("Start");
  for (const [place, next] of ["Next Word", "See Results"].entries()) {
    await it.see(`Word ${place + 1} of 2`);
    const clue = await it.see(new RegExp(`^\\w+: (${Object.keys(CLUES).join("|")})$`));
    const word = CLUES[clue.name.split(": ")[1]];
    await it.fill("Whole word", slips[word] ?? word);
    await it.keys("Enter");
    if (!slips[word]) await it.tap("OK");
    await it.tap(next);
    if (place === 0 && name === "North") await it.reload();
  }
  await it.see("Hand In", true);
  await it.picture(`class-results-${name}`);
  await it.tap("Hand In");
  return (await it.see("Link")).value;
}

scene("a link that was cut short says so", async ({ host, player, scratch }) => {
  const teacher = desktopIn(scratch);
  writeFileSync(join(scratch, "week.txt"), "island\nfriend\n");
  teacher(["packs", "add", "week.txt", "--name", "Week 3"]);
  const link = teacher([
    "class",
    "share",
    "hangman",
    "--pack",
    "Week 3",
    "--site",
    host.plain,
  ]).trim();
  const it = await player(PHONE);
  await it.open(link.slice(0, -10));
  await it.see("The link cannot be opened");
});

scene(
  "a word is spoken by a voice on the device, in the list's language",
  async ({ host, player, scratch }) => {
    const teacher = desktopIn(scratch);
    writeFileSync(join(scratch, "week.txt"), "montaña\n");
    teacher(["packs", "add", "week.txt", "--name", "Semana", "--language", "es"]);
    const it = await player(PHONE);
    // A browser with no screen has no voices, so these stand in.
    await it.page.evaluateOnNewDocument(() => {
      const voices = [
        ["en-GB", true],
        ["es-ES", false],
        ["es-MX", true],
      ];
      speechSynthesis.getVoices = () =>
        voices.map(([lang, localService]) => ({ lang, localService }));
      globalThis.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.speak = ({ text, lang }) =>
        Object.assign(globalThis, { spoken: `${lang} ${text}` });
    });
    await it.open(
      teacher(["class", "share", "hangman", "--pack", "Semana", "--site", host.plain]).trim(),
    );
    await it.fill(/name/i, "North");
    await it.tap("Start");
    await it.tap("Say the Word");
    await it.page.waitForFunction(() => globalThis.spoken === "es-MX montaña");
  },
);

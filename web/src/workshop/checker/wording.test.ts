import { beforeAll, describe, expect, test, vi } from "vitest";
import { chooseLanguage, LANGUAGES, startI18n } from "../../i18n";
import english from "../../locales/en/workshop-checker";
import { FAULT_PARAMS } from "../../protocol/ids";
import type { Fault } from "../../protocol/types";
import { blankDraft } from "../draft";
import { faultPlace, faultText, pathOf } from "./wording";

const EXAMPLES: Record<string, string> = {
  what: "card",
  expected: "a list",
  found: "a table",
  zombie: "fatty",
  zombies: "'fatty' or 'runner'",
  card: "axe",
  skill: "tough",
  color: "blue",
  level: "red",
  door: "a-B",
};

const fault = (id: string, rest: Partial<Fault> = {}): Fault => ({ id, sentence: "", ...rest });

beforeAll(() => startI18n("en"));

test("the words are for the causes that the checker has", () => {
  expect(Object.keys(english.fault).sort()).toEqual(Object.keys(FAULT_PARAMS));
});

describe.each(LANGUAGES)("in %s", (language) => {
  test("every cause has a sentence, made from no more than the checker says", async () => {
    await chooseLanguage(language);
    const complaints = vi.spyOn(console, "error");
    for (const [id, keys] of Object.entries(FAULT_PARAMS)) {
      const params = Object.fromEntries(keys.map((key) => [key, EXAMPLES[key] ?? 3]));
      const text = faultText(fault(id, { params }));
      expect(text, id).toMatch(/^[^{}]+[.?]$/);
      expect(/[а-я]/.test(text), id).toBe(language === "ru");
    }
    expect(complaints).not.toHaveBeenCalled();
  });
});

describe("for someone who sees a map", () => {
  beforeAll(() => chooseLanguage("en"));

  test("a door is named by its Zones, a vault's too", () => {
    const locked = fault("locked-twice", { params: { door: "N-old-cellar" } });
    expect(faultText(locked)).toBe("The door between N and old-cellar has more than one lock.");
  });

  test("a Zone that was erased is not taken for a misspelling, as it is in a file", () => {
    const gone = fault("misspelt", { params: { what: "zone", name: "b2", nearest: "b" } });
    expect(faultText(gone)).toMatch(/^There is no Zone b2 on the map/);
    expect(faultText({ ...gone, line: 4 })).toBe("Unknown Zone “b2”. Did you mean “b”?");
  });

  test("a place is a goal's number from 1, a survivor's name, or a file's line", () => {
    const skills = { blue: [], yellow: [], orange: [], red: [] };
    const greta = { name: { en: "Greta" }, portrait: "ann", skills };
    const draft = { ...blankDraft("black-plague"), survivors: { greta } };
    const placeOf = (...path: (string | number)[]) => faultPlace(fault("", { path }), draft);
    expect(placeOf("goals", 0, "zombie")).toBe("Goal 1");
    expect(placeOf("survivors", "greta", "skills")).toBe("Greta");
    expect(placeOf("survivors", "constructor")).toBe("constructor");
    expect(faultPlace(fault("", { path: ["goals", 0], line: 26 }))).toBe("Line 26");
  });

  test("a skill that is yet to be chosen is told by its level", () => {
    const gap = fault("too-few", { path: ["survivors", "greta", "skills", "orange"] });
    expect(faultText(gap)).toBe("Choose a skill for the Orange level.");
  });

  test("a missing key is mended where it belongs", () => {
    const missing = fault("missing-key", { path: ["goals", 1], params: { key: "zone" } });
    expect(pathOf(missing)).toEqual(["goals", 1, "zone"]);
  });

  test("what an author wrote stays text", () => {
    const odd = fault("unknown", { params: { what: "card", name: "$t(title) <b>" } });
    expect(faultText(odd)).toBe("Unknown card “$t(title) <b>”.");
  });
});

import { openQuest, useAskedFor } from "./beginnings";
import { NewQuest } from "./NewQuest";
import { RandomQuest } from "./RandomQuest";
import { Upload } from "./Upload";

/** The ways to bring a quest in. */
export function Opening() {
  useAskedFor("from", openQuest);
  return (
    <>
      <NewQuest />
      <RandomQuest />
      <Upload />
    </>
  );
}

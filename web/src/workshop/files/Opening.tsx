import { openQuest, openRoomsQuest, useAskedFor } from "./beginnings";
import { NewQuest } from "./NewQuest";
import { RandomQuest } from "./RandomQuest";
import { Upload } from "./Upload";

/** The ways to bring a quest in. */
export function Opening() {
  useAskedFor("from", openQuest);
  useAskedFor("room", openRoomsQuest);
  return (
    <>
      <NewQuest />
      <RandomQuest />
      <Upload />
    </>
  );
}

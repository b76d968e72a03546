/** A Zone in words, for whoever walks the board by keyboard or by ear. */

import i18next from "i18next";
import { content } from "../../i18n/content";
import type { View } from "../../protocol/types";
import { doorStateOf } from "../doors";
import type { Place } from "../geometry/floorplan";
import { RANDOM_ARTIFACT, type Token } from "../geometry/layout";

const words = () => i18next.getFixedT(null, "board");

export function titleOf({ id, number, kind, dark }: Place, { board }: View): string {
  const t = words();
  return [
    t("zone", { zone: number }),
    t(`walk.kind.${dark ? "dark" : kind}`),
    ...(id === board.start ? [t("start")] : []),
    ...(id === board.exit ? [t("exit")] : []),
  ].join(", ");
}

/** What a token that is no figure is called. */
export function nameOf(token: Exclude<Token, { who: string }>): string {
  const t = words();
  switch (token.type) {
    case "zombies":
      return content().zombies(token.kind, token.count);
    case "objective":
      return t(`objective.${token.color ?? "hidden"}`);
    case "loot":
      return token.card === RANDOM_ARTIFACT ? t("artifact") : content().card(token.card).name;
    case "noise":
      return token.loudest ? t("loudest") : t("noise", { tokens: token.count });
    case "bile":
      return t("bile");
  }
}

function waysOut({ id, sides, hatches }: Place, view: View): string[] {
  const t = words();
  const doorTo = (zone: string) =>
    Object.entries(view.board.doors).find(([, { zones }]) =>
      [id, zone].every((each) => zones.includes(each)),
    )?.[0];
  const ways = [
    ...sides.flatMap(({ border, beyond, facing }) =>
      beyond && border !== "wall" && border !== "inside"
        ? [{ to: beyond, way: facing, door: border === "door" ? doorTo(beyond) : undefined }]
        : [],
    ),
    ...hatches.map(({ to, door }) => {
      const way = view.board.zones[to]?.kind === "vault" ? ("down" as const) : ("up" as const);
      return { to, way, door };
    }),
  ];
  const said = ways.map(({ to, way, door }) =>
    t(`walk.through.${door ? doorStateOf(view, door) : "free"}`, {
      way: t(`walk.way.${way}`),
      zone: view.board.zones[to]?.number,
    }),
  );
  return [...new Set(said)];
}

/** Sentences without their full stops: who is there, what lies there, and the ways out. */
export function readoutOf(place: Place, view: View, tokens: readonly Token[]): string[] {
  const t = words();
  const team = tokens.flatMap((token) => {
    if (!("who" in token)) return [];
    const { name } = content().survivor(token.who);
    const count = token.type === "survivor" ? token.survivor.wounds : 0;
    return [count > 0 ? t("walk.wounded", { name, count }) : name];
  });
  const horde = tokens.flatMap((token) => (token.type === "zombies" ? [nameOf(token)] : []));
  const lying = tokens.flatMap((token) =>
    "who" in token || token.type === "zombies" ? [] : [nameOf(token)],
  );
  const spawns = view.spawns
    .filter(({ zone }) => zone === place.id)
    .map(({ active, color }) => t(`walk.spawn.${active ? "active" : color}`));
  const sought = view.goals.some(
    (goal) => goal.status === "open" && goal.zones?.includes(place.id),
  );
  const ways = waysOut(place, view);
  return [
    team.length + horde.length === 0 && t("walk.nobody"),
    team.join(", "),
    horde.join(", "),
    ...lying,
    ...spawns,
    view.unopened.includes(place.id) && t("walk.unopened"),
    sought && t("walk.sought"),
    ways.length > 0 && t("walk.ways", { ways: ways.join("; ") }),
  ].filter((line): line is string => Boolean(line));
}

import type { ComponentType } from "react";
import { AllDisputes } from "../Disputes";
import { Deck } from "./Deck";
import { Routes, Sight, Splitting } from "./plans";
import { Targeting, Toughness } from "./ranks";

/** By the names that the texts call them. */
export const FIGURES: Record<string, ComponentType<{ caption: string }>> = {
  sight: Sight,
  routes: Routes,
  splitting: Splitting,
  toughness: Toughness,
  targeting: Targeting,
  deck: Deck,
  disputes: AllDisputes,
};

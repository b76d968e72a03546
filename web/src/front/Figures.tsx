// By file, since the whole of art/ would take the front page over its budget of script.
import { Portrait } from "../art/Portrait";
import { variables } from "../art/style";
import { ZombieToken } from "../art/Zombie";
import type { SurvivorId, ZombieKind } from "../protocol/types";
import type { Spot } from "./stage";

export interface Cast {
  survivors: Record<SurvivorId, Spot>;
  zombies: [ZombieKind, count: number, Spot][];
}

const SIZE = "calc(var(--cell) * 0.4)";

const standing = ([across, down]: Spot) => variables({ "--across": across, "--down": down });

export function Figures({ cast, className }: { cast: Cast; className?: string }) {
  return (
    <>
      {Object.entries(cast.survivors).map(([who, spot]) => (
        <div key={who} className={className} style={standing(spot)}>
          <Portrait who={who} size={SIZE} />
        </div>
      ))}
      {cast.zombies.map(([kind, count, spot]) => (
        <div key={`${spot}`} className={className} style={standing(spot)}>
          <ZombieToken kind={kind} count={count} size={SIZE} />
        </div>
      ))}
    </>
  );
}

"""The planner's tastes, in Actions. They were tuned on seeds below 1000."""

# Getting on with the quest.
MILESTONE = 8.0
"""An Objective, a companion, or a card that the quest needs."""
SPARE_ACTION = 0.7
"""One that is left once the way ahead has changed, and the plan must be made anew."""
RALLY_PACE = 2.5
"""A step toward a pinged Zone."""
COHESION = 0.5
"""For each Zone between a Survivor and the rest of the squad."""
PRIZE_DETOUR = 5.0
"""How far a squad goes for an artifact that the quest does not ask for."""
FIRST_LEG = 2.5
"""The way to the next errand counts for more than the rest, so that a squad keeps to it."""
DOOR = 1.5
ROOM_BEHIND_A_DOOR = 0.5
"""What a shut door adds to a route, and each room that wakes behind it."""
HASTY_DOOR = 1.6
"""For each room that wakes while nobody has an Action left to meet it."""

# Fighting.
KILL_AT_HAND = 2.0
KILL_AHEAD = 1.5
KILL_ASIDE = 1.0
"""A plain Zombie in a Survivor's Zone, along the route, and anywhere else."""
TOUGH = 2.0
SWIFT = 1.6
"""How many plain Zombies a Fatty and a Runner count for."""
KILL_MONSTER = 15.0
NECROMANCER = (30.0, 16.0, 9.0)
"""By how many more may escape before the game is lost."""
FLIGHT_PACE = 1.5
"""The Zones that he covers in a round, with the Activations that his cards give him."""
HUNT = (22.0, 11.0, 6.0)
"""How far out of the way a hunter goes, by how many more may escape."""
POSSE = 2
"""How many go after him. Twice as many do if his escape would lose the game."""
HURRY = 11.0
"""How much of the quest gets done while one Necromancer comes and goes."""
FIRE = 9.0
"""What a fire must be worth to be lit."""
XP_LEAD = 0.04
"""The cost of a point of experience, for each point by which its earner leads the team."""
DANGER_RISES = 1.2
"""For each point by which the team's mean falls short of the new Danger Level."""
LEVEL_GAINED = 3.0

# Harm.
WOUNDS = (4.0, 7.0)
DEATH = 20.0
DEFEAT = 70.0
TRUST = 0.7
"""The share of their kills that teammates who have yet to act are counted on for."""
OVERRUN = 0.9
"""For each Survivor, and each Zombie that their Zone will hold and they cannot kill in a round."""
MONSTER = 2.0
"""For each Survivor in a Zone that will hold a Zombie whom no weapon there can kill."""
STRENGTH = 0.6
"""The share of next round's kills that is counted on."""
SURPRISE = 1.0
"""How much extra Activations and fresh spawns are feared."""
BLOCKED = 4.0
"""The cost of a route through a Zombie that the squad cannot kill."""
CROWDING = 0.15
"""For each Zombie that will have walked in by next round."""

# Equipment.
SEARCH = 4.5
"""For a team with nothing but its starting cards."""
WELL_ARMED = 24.0
"""The worth of the gear with which searching stops paying."""
SEEKING = 4.0
"""On top, while the deck holds a card that the quest needs."""
SEEKING_FIRE = 1.0
"""On top, while the team has no fire."""
FUSS = 0.6
"""The cost of a Trade, beyond its Action."""
GEAR = 0.7
"""What a point of gear's worth comes to."""

"""Everything that the checker can say about a quest, once its text and plan are read."""

from shamble.engine.faults import Cause


class Because(Cause):
    # It cannot be read.
    EMPTY_FILE = "the file holds no quest: it is empty, or all remarks"
    OTHER_FORMAT = "this version reads quests that say `format = {format}`"
    MISSING_KEY = "the key {key!r} is missing"
    KEY_TWICE = "{key!r} is given twice, in different letter cases"
    WRONG_TYPE = "expected {expected}, found {found}"
    OUT_OF_RANGE = "give a number from {least} to {most}"
    TOO_FEW = "give at least {least}, not {count}"
    TOO_MANY = "give at most {most}, not {count}"
    UNKNOWN = "unknown {what} {name!r}"
    MISSPELT = "unknown {what} {name!r}; did you mean {nearest!r}?"
    NOT_A_CHOICE = "unknown {what} {name!r}; use one of {choices}"
    OTHER_ALPHABET = "unknown {what} {name!r}; {nearest!r} looks the same, in another alphabet"
    OTHER_RULES = "{name!r} belongs to the other rule set, and would do nothing in this one"
    AMBIGUOUS_ZONE = (
        "{name!r} is {zone!r} in the plan; write it so, since the letter case also tells "
        "{one!r} from {other!r}"
    )

    # It cannot be set up.
    NO_NAME = "give it in at least one language, and leave none blank"
    TEAM_BACKWARDS = "min is above max"
    NO_SUCH_DOOR = "no door joins {one!r} and {other!r}"
    OBJECTIVES_SHARE_A_ZONE = "{zone!r} has more than one"
    TOO_MANY_HIDDEN = "more colours than Objectives without one"
    TOO_FEW_MINIATURES = "the box has only {count} of {zombie!r}"
    TOO_FEW_CARDS = "the box cannot spare {count} of {card!r}"
    TOO_FEW_ARTIFACTS = "the box has only {count} artifacts"
    NO_EXIT = "the quest has no exit"
    NO_SUCH_OBJECTIVE = "there is no such Objective to take"
    READ_AS_UNIQUE = "{zombie!r} is one of a kind, and is read only as himself"
    NOTHING_SET_ASIDE = "it sets nothing aside"

    # Survivors of its own.
    SURVIVOR_ID_TAKEN = "the box has a {name!r} already; choose another id"
    PORTRAIT_TWICE = "{other!r} has this portrait too, so they could not be told apart"
    SKILL_TWICE = "{skill!r} is offered twice"
    LATE_STARTING_SKILL = "{skill!r} works only as the game begins; make it the blue skill"
    NO_BODY_SLOT = "this rule set has no Body slot"

    # It would not play as its author meant.
    BAD_ID = "{name!r} is no id: use a letter, then up to {most} letters, digits or hyphens"
    RESERVED_ID = "browsers keep the word {name!r} for themselves; choose another id"
    TEXT_TOO_LONG = "write at most {most} characters, not {count}"
    ADVISED_OUTSIDE = "advised is {advised}; give one from min to max"
    TEAM_TOO_LARGE = "this rule set has starting cards for only {most} survivors"
    ZONE_CUT = "a wall cuts {zone!r} in two; open it, or give one part another name"
    ZONES_ALIKE = "two zones are named {zone!r}, in different alphabets; keep to one, or rename one"
    LOOK_ASTRAY = "{name!r} is scenery for another kind of zone than {zone!r}, or another rule set"
    DARK_OUTSIDE = "only a room can be dark, and {zone!r} is none"
    BUILDING_TOO_LARGE = "the building of {zone!r} has {count} rooms; the limit is {most}"
    TOO_MANY_WAYS = "{zone!r} leads to {count} other zones; the limit is {most}"
    VAULTS_ALIKE = "two have the same color, so their doors could not be told apart"
    LOCKED_TWICE = "the door {door} has more than one lock"
    LOCKED_OPEN = "the door {door} starts open"
    NO_SUCH_COLOR = "no Objective is {color}"
    UNREACHABLE = "{zone!r} is unreachable: no way leads there from the start"
    KEY_BEHIND_DOOR = (
        "the door {door} may never open: its key can lie behind a locked door, in {zone!r}"
    )
    SPAWN_LEADS_NOWHERE = "the Spawn zone {zone!r} leads nowhere: no way joins it to the start"
    NO_OBJECTIVES = "the quest has no Objectives"
    NOTHING_SUMMONED = "it summons nothing"
    NOTHING_TO_GIVE = "the Equipment deck has no {card!r} to give"
    NO_SUCH_ZOMBIE_CARD = "no Zombie card brings only {zombies}; try read-as"
    NOT_IN_THE_DECK = "the Equipment deck has no {card!r} to set aside"
    NOTHING_READ_AS = "it changes no Zombie card"
    ENDLESS_SPAWNS = "so much is set aside that the Double Spawns might never end"

    # Its goals cannot be met, or need no meeting.
    NO_GOALS = "a quest needs at least one"
    WON_AT_ONCE = "every goal is met before anyone has moved"
    EXIT_TOO_EARLY = "nobody would be left for the later stages; give the exit the last"
    COMPANION_LEFT = "a companion could be left behind; put an escort goal in an earlier stage"
    KILL_BY_FAMILY = "kills are counted by family, so write {family!r}"
    NOTHING_TO_KILL = "no Zombie of the family {zombie!r} ever appears"
    TOO_FEW_TO_KILL = "only {count} of the family {zombie!r} can ever be met"
    TOO_TOUGH = "no weapon, skill or fire in the quest can kill the family {zombie!r}"
    TOO_LITTLE_EXPERIENCE = "nothing in the quest earns enough experience for {level}"
    ARTIFACTS_NOT_OFFERED = "loot and Objectives offer only {count} artifacts"
    NO_SPAWNS = "the quest has no Spawn tokens"
    SPAWNS_STAY = "only a Necromancer's death removes a Spawn token, and none ever appears"
    NECROMANCERS_ELSEWHERE = (
        "no Necromancer can enter in {zone!r}, so the tokens cannot gather there; put one in it"
    )
    TOO_MUCH_TO_CARRY = "the largest team has slots for only {most} such cards"
    NOTHING_GATHERED = "it gathers nothing"
    CARDS_NOT_OFFERED = "the team cannot come by {count} of {card!r}"
    NO_FIRE = "the team cannot come by the cards that make a fire"
    NO_THROW = "no other zone sees into {zone!r}, so a fire cannot be thrown there"
    NO_COMPANIONS = "the quest has no companions"

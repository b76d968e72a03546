"""The runner must fail what is wrong, and say what it expected and what happened."""

import pytest

from shamble.game.situations import run_file, run_text

POSITION = '''
[[situation]]
name = "Bow"
rules = "black-plague"
plan = """
+---+---+---+
| a   b D A |
+---+---+---+
"""
survivors.ann = { at = "a", hands = ["short-bow"] }
zombies.b = { walker = 2 }
spawns = ["b"]
'''
SHOT = 'who = "ann", do = "ranged", with = "short-bow", at = "b"'


def faults(rest):
    (outcome,) = run_text(POSITION + rest)
    return "\n".join(outcome.faults)


def test_a_true_situation_has_no_faults():
    assert faults(f"play = [{{ {SHOT}, dice = [3] }}]\nexpect.zombies.b = {{ walker = 1 }}") == ""


@pytest.mark.parametrize(
    ("rest", "fault"),
    [
        ("expect.zombies = {}", "zombies: expected {}, got {'b': {'walker': 2}}"),
        ("expect.noise.a = 1", "noise: expected {'a': 1}, got {}"),
        ("expect.spawns = []", "spawns: expected [], got ['b']"),
        ('expect.bile = ["a"]', "bile: expected ['a'], got []"),
        ('expect.open_doors = [["b", "A"]]', "open_doors: expected [['A', 'b']], got []"),
        ("expect.sees.a = []", "sees.a: expected [], got ['b']"),
        ('expect.result = "lost"', "result: expected lost, got playing"),
        ('expect.survivors.ann.at = "b"', "ann.at: expected b, got a"),
        ("expect.survivors.ann.wounds = 1", "ann.wounds: expected 1, got 0"),
        ("expect.survivors.ann.xp = 1", "ann.xp: expected 1, got 0"),
        ("expect.survivors.ann.dead = true", "ann.dead: expected True, got False"),
        ("expect.survivors.ann.carries = []", "ann.carries: expected [], got ['short-bow']"),
        ("expect.survivors.ann.actions = 0", "ann.actions: expected 0, got 3"),
        (f"play = [{{ {SHOT} }}]", "step 1 (ann ranged): it needed more dice"),
        (f"play = [{{ {SHOT}, dice = [3, 4] }}]", "more dice to be used, but [4] were left"),
        (f"play = [{{ {SHOT}, refused = true }}]", "expected a refusal, but it was allowed"),
        ('play = [{ do = "spawn" }]', "it needed more zombie_cards"),
        ('play = [{ who = "ann", do = "search" }]', "it was refused (not-a-room)"),
        (
            'play = [{ who = "ann", do = "search", refused = true, reason = "toll" }]',
            "it was refused (not-a-room)",
        ),
    ],
)
def test_a_false_situation_says_what_was_expected_and_what_happened(rest, fault):
    assert fault in faults(rest)


@pytest.mark.parametrize(
    ("rest", "fault"),
    [
        ("weather = 1", "unknown field `weather`"),
        ("expect.zombis = {}", "unknown field `zombis`"),
        ('play = [{ do = "zombies", dise = [1] }]', "unknown field `dise`"),
        ('play = [{ who = "ann", do = "dance" }]', "'dance'"),
        ('play = [{ do = "search" }]', "it needs `who`"),
        ('play = [{ who = "ann", do = "move", refused = true }]', "it needs `to`"),
        ('play = [{ who = "an", do = "search", refused = true }]', "did you mean 'ann'"),
        ('play = [{ who = "ann", do = "move", to = "z", refused = true }]', "unknown zone 'z'"),
        ('play = [{ do = "spawn", zombie_cards = [55] }]', "unknown Zombie card '55'"),
        ('survivors.bo = { at = "a", skills = ["Luky"] }', "did you mean 'Lucky'"),
        ('survivors.bo = { at = "a", hands = ["apples"] }', "'apples' does not fit a hand slot"),
        ('survivors.bo = { at = "q" }', "unknown zone 'q'"),
        ("zombies.a = { ghoul = 1 }", "unknown Zombie 'ghoul'"),
        ("expect.survivors.bo.xp = 0", "unknown survivor 'bo'"),
    ],
)
def test_what_the_runner_does_not_know_is_an_error(rest, fault):
    assert fault in faults(rest)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    file = tmp_path / "bow.toml"
    file.write_bytes(POSITION.replace("\n", "\r\n").encode(encoding))
    assert run_file(file) == [("Bow", [])]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("a =\u200b1", "cannot be seen"), ("a = “b”", "curly quotes"), ("```", "Markdown fence")],
)
def test_a_mark_left_by_pasting_is_named(line, cause):
    with pytest.raises(ValueError, match=f"line 2.*{cause}"):
        run_text(f"\n{line}\n")

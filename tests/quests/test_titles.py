from shamble import Game
from shamble.quests.library import built_in


def test_a_goals_own_title_reaches_the_view():
    (burn, evacuate) = Game.new("second-edition/doctors-orders").view()["goals"]
    assert burn["title"]["en"] == "Burn the morgue with a Molotov"
    assert "title" not in evacuate


def test_every_built_in_title_is_in_both_languages():
    titles = [goal.title for _, _, quest in built_in().values() for goal in quest.goals]
    assert {frozenset(title) for title in titles if title} == {frozenset({"en", "ru"})}

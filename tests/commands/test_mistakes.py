from tests.support.cast import ALLEY, DUNGEON, GOBLIN, KNIGHT, KNIGHT_DICE, KNIGHT_OPTIONS, melee_dice

CHARGE = (KNIGHT_DICE, f"/slam target:Goblin {KNIGHT_OPTIONS}")


def both_sheets(table):
    return [table("as Gwen", f"/char show name:{name}").text for name in ("Goblin", "Knight")]


def test_undo_restores_everything_is_announced_and_stays_in_the_log(table):
    table(*DUNGEON)
    before = both_sheets(table)
    table("as Pat", *CHARGE, "/roll dice:3d6")
    table.refuses("/undo")
    table.refuses("press Undo")

    assert "#1 Knight slams Goblin\nUndone by Gwen" in table("as Gwen", "/undo").public
    assert both_sheets(table) == before
    assert "(undone)" in table("as Pat", "/history").text
    assert "undone already" in table.refuses("as Gwen", "press Undo")


def test_without_a_gm_only_the_roller_undoes(table):
    table("as Pat", f'/slam attacker:"{KNIGHT}" target:"{GOBLIN}"')
    assert "its roller" in table.refuses("as Sam", "press Undo")
    assert "nothing for you" in table.refuses("/undo")
    assert table("as Pat", "press Undo").facts["state"] == "undone"


def test_a_later_exchange_that_depends_on_it_is_named(table):
    table(*DUNGEON, *CHARGE, "/slam target:Goblin", "as Gwen")
    assert "/undo id:2" in table.refuses("/undo id:1")
    assert "/undo id:2" in table.refuses("/correct id:1 change:modifier:1")
    assert table("/undo", "/undo", "/char show name:Goblin").facts["hp_now"] == 8


def test_wounds_from_outside_survive_an_undo(table):
    table(*DUNGEON, *CHARGE, "as Gwen", "/char hurt name:Goblin amount:3", "/undo")
    assert table.sheet("Goblin")["hp_now"] == 5


def test_undo_takes_back_shock_that_a_turn_has_since_taken_up(table):
    table(*DUNGEON, "as Gwen", "/fight start game:gurps", "/fight join name:Goblin", "as Pat", *CHARGE)
    table("as Gwen", "/fight next")
    assert table("dice check=3,3,3", "/check skill:DX").facts["margin"] == -2
    assert table("/undo id:1", "dice check=3,3,3", "/check skill:DX").facts["margin"] == 2


def test_a_correction_keeps_the_dice_and_replaces_the_wound(table):
    table(*DUNGEON, *CHARGE, "as Gwen")
    first = table("/result id:1")
    corrected = table('/correct id:1 change:"target_move:0 maneuver:determined"')

    assert (corrected.facts["id"], corrected.facts["velocity"], corrected.facts["slammer_damage"]) == (
        2,
        5,
        4,
    )
    assert corrected.rolls == first.rolls
    assert "Correction  of #1 by Gwen" in corrected.public
    assert "Gwen acted" not in corrected.public
    assert table.sheet("Goblin")["hp_now"] == 6
    assert "see #2" in table("/result id:1").text


def test_correcting_back_and_forth_is_never_a_reroll(table):
    first = table(f'/slam attacker:"{KNIGHT}" target:"{GOBLIN}" defense:none modifier:1 speed:40')
    assert len(table("/correct id:1 change:speed:10").rolls["damage"]) == 2
    larger = table("/correct id:2 change:speed:80")
    assert larger.rolls["damage"][:6] == first.rolls["damage"]
    assert table("/correct id:3 change:speed:40").rolls == first.rolls


def test_a_correction_rolls_only_the_dice_that_are_missing(table):
    first = table(*ALLEY, "dice attack=6,6,1,5,5,5,5,5,5,5", "/melee defender:Troll resist_pool:0").rolls[
        "attack"
    ]
    more = table("as Gwen", "dice attack=3,3", "/correct id:1 change:pool:2")
    assert more.rolls["attack"] == [*first, 3, 3]
    assert table.sheet("Adept")["pool_now"] == 6


def test_a_correction_keeps_a_players_answer_and_may_ask_for_a_new_one(table):
    table(*DUNGEON, "as Gwen", "dice hit=4,4,4", "/slam attacker:Goblin target:Knight")
    assert table("dice defense=4,4,4", "/correct id:1 change:modifier:1").facts["waiting"]
    assert table("as Pat", "press Respond", "press Dodge + retreat").facts["defended"]
    assert table("as Gwen", "/correct id:2 change:target_move:1").facts["defended"]


def test_a_correction_can_move_the_blow_to_the_right_target(table):
    table(*DUNGEON, *CHARGE, "as Gwen", f"/char add game:gurps stats:{GOBLIN} name:Hobgoblin")
    table("/correct id:1 change:target:Hobgoblin")
    assert (table.sheet("Goblin")["hp_now"], table.sheet("Hobgoblin")["hp_now"]) == (8, 4)


def test_a_refused_correction_changes_nothing(table):
    table(*DUNGEON, *CHARGE, "as Gwen")
    before = both_sheets(table)
    for change in ("target_move:-9", "modifer:1", "private:secret", "target:", "plus two"):
        table.refuses(f'/correct id:1 change:"{change}"')
    assert both_sheets(table) == before


def test_a_roller_cannot_correct_their_way_into_anothers_choices(table):
    table("as Sam", "/char add game:gurps stats:Scout HP 10", "as Pat", "dice hit=5,5,6")
    table(f'/slam attacker:"{KNIGHT}" target:Scout')
    assert "Only Sam" in table.refuses("/correct id:1 change:defense:none")
    assert "Only Sam" in table.refuses(f'/correct id:1 change:"attacker:Scout target:{GOBLIN}"')


def test_private_mistakes_stay_private(table):
    table(
        *ALLEY,
        melee_dice(3, 0),
        "/melee defender:Troll private:whisper",
        "as Gwen",
        "/result id:1",
        "press Apply",
    )
    assert table("/correct id:1 change:modifier:-1").public == ""
    assert table.sheet("Troll")["stun"] == 6
    assert table("/undo").public == ""
    assert table.sheet("Troll")["stun"] == 0


def test_a_correction_uses_the_rules_of_the_original(table):
    table(
        KNIGHT_DICE,
        f'/slam attacker:"{KNIGHT}" target:"{GOBLIN}" {KNIGHT_OPTIONS}',
        "/rules preset name:book",
    )
    assert table("/correct id:1 change:target_move:").facts["velocity"] == 5


def test_a_stranger_in_the_gm_seat_cannot_probe_an_npc_by_correcting(table):
    table(*DUNGEON, "as Gwen", '/slam attacker:Goblin target:"Dog ST 6"', "as you", "/gm reset", "/gm claim")
    assert "GM of its NPCs" in table.refuses("/correct id:1 change:skill:x")


def test_a_forgotten_result_does_not_stand_in_the_way_of_an_undo(table):
    table(*DUNGEON, *CHARGE, "as Gwen", "dice fall=5", "/fall who:Goblin height:1", "as Sam")
    table(
        "/char add game:gurps stats:Page HP 10 DX 12",
        "dice hit=3,3,3 defense=5,5,4 damage=4",
        "/slam target:Goblin",
    )
    table("/forget", "press Delete", "as Gwen", "/undo id:2", "/undo id:1")
    assert table.sheet("Goblin")["hp_now"] == 7


def test_a_correction_that_needs_new_dice_says_so(table):
    assert "new ones" not in table("/roll dice:d20", "/correct id:1 change:dice:d20+1").public
    assert "new ones" in table("/correct id:2 change:dice:d21").public

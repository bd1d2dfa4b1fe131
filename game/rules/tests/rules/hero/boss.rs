use super::*;

pub fn lair() -> Arena {
    let mut arena = arena(
        "
        .@......c.a.h.............
        ######....................
        ..........................
        ..........................
        ..........................
        ..........................
        ..........................
        ......r...D....s.......B..
        ##########################",
    );
    arena.monsters[0].summoned_after = 2;
    arena.monsters.swap(0, 1);
    arena
}

fn entered() -> Hero {
    let mut game = game_in(lair());
    game.run_to(15.0);
    game
}

fn hits_left(game: &Hero) -> u8 {
    game.monsters().next().unwrap().hits_left
}

#[test]
fn a_tentacle_is_marked_in_good_time_and_hurts_only_if_he_stays() {
    let mut game = entered();
    game.until(|_, events| any!(events, Event::TentacleMarked { .. }));
    let mut dodger = game.clone();
    assert!(game.until(|_, events| any!(events, Event::Hurt { .. })) >= ticks(0.8));
    dodger.wait(0.5);
    dodger.run_to(dodger.hero().position.x - 1.0);
    assert!(any!(dodger.wait(0.5), Event::TentacleRose { .. }));
    assert_eq!(dodger.hero().hearts, 3);
}

#[test]
fn nothing_is_marked_while_he_recovers_from_a_hit() {
    let mut game = entered();
    game.until(|_, events| any!(events, Event::Hurt { .. }));
    assert!(game.until(|_, events| any!(events, Event::TentacleMarked { .. })) >= ticks(1.5));
}

#[test]
fn he_can_be_fed_only_between_volleys() {
    let mut game = entered();
    assert_eq!(game.preview_of(Aim(70)).unwrap().impact, Impact::Bounce(0));
    game.step(&[Command::Run(-15)]);
    game.until(|game, _| game.doing(0) == MonsterDoing::Hungry);
    game.run_to(16.0);
    assert_eq!(game.preview_of(Aim(60)).unwrap().impact, Impact::Feed(0));
}

#[test]
fn he_moves_when_wounded_summons_help_and_takes_it_with_him() {
    let (mut game, mut expert) = (game_in(lair()), Expert::new(Seed(1)));
    let has_moved = |game: &Hero| matches!(game.doing(0), MonsterDoing::Emerging(_));
    let_play(&mut expert, &mut game, 60.0, has_moved);
    assert_eq!((hits_left(&game), game.monsters().next().unwrap().position.x), (3, 6.5));
    assert_eq!(game.doing(1), MonsterDoing::Absent);
    let events = let_play(&mut expert, &mut game, 120.0, Hero::is_door_open);
    assert!(any!(events, Event::Emerged { monster: 1, .. }));
    assert!(game.monsters().all(|monster| monster.doing == MonsterDoing::Dead));
}

#[test]
fn a_fall_undoes_only_the_wounds_since_his_last_summons() {
    for (before, after) in [(3, 4), (2, 2), (1, 2)] {
        let mut game = game_in(lair());
        let_play(&mut Expert::new(Seed(1)), &mut game, 120.0, |game| hits_left(game) == before);
        game.step(&[Command::LetGo]);
        game.until(|_, events| any!(events, Event::Respawn { .. }));
        assert_eq!(hits_left(&game), after);
    }
}

#[test]
fn each_wound_opens_the_next_volley_in_a_new_way() {
    let mut arena = lair();
    (arena.monsters[0].kind.hits, arena.roosts) = (6, Vec::new());
    arena.monsters.truncate(1);
    let (mut game, mut expert) = (game_in(arena), Expert::new(Seed(1)));
    let opening = |game: &Hero| {
        let mut game = game.clone();
        game.step(&[Command::LetGo]);
        game.run_to(10.0);
        game.until(|game, _| game.doing(0) == MonsterDoing::Attacking);
        game.until(|_, events| any!(events, Event::TentacleMarked { .. }));
        let is_under = |it: &TentacleView| (it.position.x - game.hero().position.x).abs() < 1.0;
        let warnings: Vec<_> = game.tentacles().map(|it| it.warning).collect();
        let is_staggered = warnings.windows(2).all(|pair| pair[0] < pair[1]);
        (warnings.len(), game.tentacles().any(|it| is_under(&it)), is_staggered)
    };
    // A row, a cage and a wave.
    for (left, expected) in [(4, (5, true, false)), (3, (4, false, false)), (2, (5, true, true))] {
        let_play(&mut expert, &mut game, 120.0, |game| hits_left(game) == left);
        assert_eq!(opening(&game), expected, "with {left} hits left");
    }
}

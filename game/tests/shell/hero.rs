//! Most Important Person under a player's hands, and its way in and out of the city.

use crate::player::{FADE, Player};
use game::hero::{CAMPAIGN, HeroPlay};
use game::input::{Input, Key, Pointer, Stick};
use game::shell::{GameKind, Opening, Pilot};
use rules::hero::{Aim, Hero, MonsterDoing, Phase};
use rules::profile::AccessibilityChoice::LeftHanded;
use rules::{Game, Seed, Setup, SideGame, Vec2};
use saves::Store;
use std::any::Any;

const HERO: GameKind = GameKind::Side(SideGame::Hero);
const LEFT_THUMB: Pointer = Pointer::Finger(1);
const RIGHT_THUMB: Pointer = Pointer::Finger(2);
const THIRD: Pointer = Pointer::Finger(3);
const ON_THE_LEFT: Vec2 = Vec2::new(330.0, 610.0);
const ON_THE_RIGHT: Vec2 = Vec2::new(850.0, 610.0);
const RIGHTWARD: Vec2 = Vec2::new(80.0, 0.0);
const RUN_SPEED: f32 = 6.0;

impl Player {
    pub fn on_the_roof() -> Self {
        let mut player = Self::at_title(Store::in_memory());
        player.app.open(&Opening::of(CAMPAIGN, Seed(1))).unwrap();
        player.wait(FADE);
        player
    }

    fn comic(&self) -> &HeroPlay {
        (self.app.play().unwrap() as &dyn Any).downcast_ref().unwrap()
    }

    pub fn arena(&self) -> &Hero {
        self.comic().game()
    }

    fn speed_after(&mut self, inputs: impl IntoIterator<Item = Input>) -> f32 {
        self.send(inputs);
        self.wait(12);
        self.arena().hero().velocity.x
    }

    /// Lets the expert play from an arena until `is_done`, and takes over from its saved game.
    pub fn take_over(&mut self, first: usize, is_done: impl Fn(&Hero) -> bool) {
        let opening = Opening::of(CAMPAIGN, Seed(1));
        self.app
            .open(&Opening {
                pilot: Pilot::Expert,
                setup: Setup::FromArena(first),
                ..opening.clone()
            })
            .unwrap();
        while !is_done(self.arena()) {
            assert!(!self.app.is_over(), "the expert never got there");
            self.wait(1);
        }
        self.send([Input::Suspend]);
        assert!(self.app.carry_on(&opening).unwrap());
    }
}

#[test]
fn the_caption_hides_neither_the_hero_nor_a_monster_for_long() {
    let mut player = Player::at_title(Store::in_memory());
    player.app.open(&Opening { pilot: Pilot::Expert, ..Opening::of(CAMPAIGN, Seed(1)) }).unwrap();
    let (mut was_low, mut hidden_for) = (false, 0);
    while player.arena().arena_index() < 5 {
        assert!(!player.app.is_over(), "the expert never got there");
        player.wait(1);
        let (screen, viewport) = (player.app.screen(), player.app.viewport());
        let labels = screen.layers().flat_map(|layer| &layer.labels);
        let caption = { labels }.find(|label| label.text.len() > 10).map(|label| label.rect);
        let Some(caption) = caption.filter(|_| player.arena().phase() == Phase::Playing) else {
            continue;
        };
        let alive = player.arena().monsters().filter(|it| it.is_present());
        let mut feet = alive.map(|it| it.position).chain([player.arena().hero().position]);
        let hides = feet.any(|at| {
            caption.contains(player.comic().on_screen(at - Vec2::new(0.0, 0.5), viewport))
        });
        hidden_for = if hides { hidden_for + 1 } else { 0 };
        assert!(hidden_for < 60, "in {}", player.arena().arena().name);
        was_low |= caption.centre().y > viewport.whole().centre().y;
    }
    assert!(was_low);
}

#[test]
fn the_stick_steers_from_wherever_the_thumb_lands_on_its_side() {
    for (left_handed, landing) in
        [(false, ON_THE_LEFT), (false, Vec2::new(40.0, 300.0)), (true, Vec2::new(1000.0, 500.0))]
    {
        let mut player = Player::on_the_roof();
        player.choose(LeftHanded(left_handed));
        assert_eq!(player.speed_after([Input::Down(LEFT_THUMB, landing)]), 0.0);
        assert_eq!(
            player.speed_after([Input::Move(LEFT_THUMB, landing + RIGHTWARD * 3.0)]),
            RUN_SPEED
        );
        // It has followed the thumb, so a short way back turns him round.
        assert_eq!(
            player.speed_after([Input::Move(LEFT_THUMB, landing + RIGHTWARD * 1.5)]),
            -RUN_SPEED
        );
        assert_eq!(player.speed_after([Input::Up(LEFT_THUMB)]), 0.0);
    }
}

#[test]
fn a_second_finger_beside_the_stick_neither_steers_nor_jams_it() {
    let mut player = Player::on_the_roof();
    let both = [Input::Down(LEFT_THUMB, ON_THE_LEFT), Input::Down(THIRD, ON_THE_LEFT - RIGHTWARD)];
    player.send(both);
    assert_eq!(player.speed_after([Input::Move(LEFT_THUMB, ON_THE_LEFT + RIGHTWARD)]), RUN_SPEED);
    assert_eq!(player.speed_after([Input::Up(LEFT_THUMB), Input::Move(THIRD, Vec2::ZERO)]), 0.0);
    let again =
        [Input::Down(LEFT_THUMB, ON_THE_LEFT), Input::Move(LEFT_THUMB, ON_THE_LEFT - RIGHTWARD)];
    assert_eq!(player.speed_after(again), -RUN_SPEED);
}

#[test]
fn nothing_stays_held_and_nobody_is_thrown_after_a_suspend_or_a_cancel() {
    let cancels = [LEFT_THUMB, RIGHT_THUMB, THIRD].map(Input::Cancel);
    let lifts = [LEFT_THUMB, RIGHT_THUMB, THIRD].map(Input::Up);
    let back_again = [Input::Suspend, Input::Resume, Input::KeyDown(Key::B)];
    for interruption in [cancels, back_again] {
        let mut player = Player::on_the_roof();
        let jump = player.find("Jump");
        player.send([
            Input::Down(LEFT_THUMB, ON_THE_LEFT),
            Input::Down(RIGHT_THUMB, ON_THE_RIGHT),
            Input::Down(THIRD, jump),
        ]);
        player.send([
            Input::Move(LEFT_THUMB, ON_THE_LEFT + RIGHTWARD),
            Input::Move(RIGHT_THUMB, ON_THE_RIGHT + RIGHTWARD),
        ]);
        assert_eq!(player.arena().hero().aim, Some(Aim(90)));
        player.send(interruption);
        player.send(lifts);
        player.wait(60);
        let hero = player.arena().hero();
        assert_eq!((hero.velocity, hero.aim, player.events("throw").len()), (Vec2::ZERO, None, 0));
    }
}

#[test]
fn a_drag_that_comes_back_is_called_off_and_a_tap_throws() {
    let mut player = Player::on_the_roof();
    player.send([
        Input::Down(RIGHT_THUMB, ON_THE_RIGHT),
        Input::Move(RIGHT_THUMB, ON_THE_RIGHT + RIGHTWARD),
    ]);
    player.send([Input::Move(RIGHT_THUMB, ON_THE_RIGHT), Input::Up(RIGHT_THUMB)]);
    assert!(player.events("throw").is_empty());
    player.tap_at(ON_THE_RIGHT);
    assert_eq!(player.events("throw").len(), 1);
}

#[test]
fn the_mouse_and_a_gamepad_aim_and_the_hints_speak_of_them() {
    let mut player = Player::on_the_roof();
    let hand = player.arena().hero().position - Vec2::new(0.0, 1.4);
    let up_and_right = player.comic().on_screen(hand + Vec2::new(3.0, -3.0), player.app.viewport());
    player.send([Input::Down(Pointer::Mouse, up_and_right)]);
    assert_eq!(player.arena().hero().aim, Some(Aim(45)));
    assert!(player.says("A and D"));
    player.send([Input::Cancel(Pointer::Mouse), Input::Tilt(Stick::Right, Vec2::new(-0.7, -0.7))]);
    assert_eq!(player.arena().hero().aim, Some(Aim(-45)));
    assert!(player.says("left stick"));
    player.press(Key::F);
    assert!(
        player.arena().people().any(|person| person.velocity.x < -5.0 && person.velocity.y < -5.0)
    );
    assert_eq!(player.speed_after([Input::Tilt(Stick::Left, Vec2::new(1.0, 0.0))]), RUN_SPEED);
    assert_eq!(player.speed_after([Input::Tilt(Stick::Left, Vec2::new(0.1, 0.1))]), 0.0);
}

#[test]
fn the_hints_follow_whichever_of_a_gamepad_and_the_keys_was_pressed_last() {
    let mut player = Player::on_the_roof();
    player.send([Input::ButtonDown(Key::Down), Input::KeyUp(Key::Down)]);
    assert!(player.says("left stick"));
    player.press(Key::Down);
    assert!(player.says("A and D"));
    assert_eq!(player.speed_after([Input::ButtonDown(Key::Right)]), RUN_SPEED);
}

#[test]
fn the_assist_slows_time_only_while_aiming() {
    let mut player = Player::on_the_roof();
    let aim = [
        Input::Down(RIGHT_THUMB, ON_THE_RIGHT),
        Input::Move(RIGHT_THUMB, ON_THE_RIGHT + RIGHTWARD),
    ];
    player.send(aim);
    assert_eq!(player.arena().pace(), 1.0);
    player.send([Input::Cancel(RIGHT_THUMB)]);
    for button in ["Pause", "Slow aiming", "Resume"] {
        player.go(button);
    }
    assert_eq!(player.arena().pace(), 1.0);
    player.send(aim);
    assert!(player.arena().pace() < 0.5);
}

#[test]
fn the_camera_leans_toward_the_aim_and_never_loses_the_hero() {
    let mut player = Player::at_title(Store::in_memory());
    player
        .app
        .open(&Opening { setup: Setup::FromArena(8), ..Opening::of(CAMPAIGN, Seed(1)) })
        .unwrap();
    let mut place_aiming = |x: f32| {
        player.send([Input::Tilt(Stick::Right, Vec2::new(x, 0.0))]);
        player.wait(120);
        player.find("Hero").x
    };
    assert!(place_aiming(1.0) < 540.0 && place_aiming(-1.0) > 740.0);

    player.app.open(&Opening { pilot: Pilot::Expert, ..Opening::of(CAMPAIGN, Seed(2)) }).unwrap();
    while !player.app.is_over() {
        player.wait(3);
        let at = player.comic().on_screen(player.arena().hero().position, player.app.viewport());
        assert!(player.app.viewport().whole().contains(at), "{}", player.arena().arena().name);
    }
}

#[test]
fn a_result_is_recorded_and_opens_the_next_arena_at_the_comic_stand() {
    let mut player = Player::at_title(Store::in_memory());
    player.go("Most Important Person");
    assert!(
        player.app.locate("First Day on the Job").is_some()
            && player.app.locate("Fire Escape").is_none()
    );
    player.take_over(0, |game| game.phase() == Phase::Result);
    player.wait(60);
    let eaten = player.events("eat").len();
    assert!(player.texts().join(" ").contains(&format!("ONLY {eaten} FANS")));
    assert_eq!(player.app.keeper().hero().best["first_day_on_the_job"].sacrifices as usize, eaten);
    for button in ["Pause", "Save and leave"] {
        player.go(button);
    }
    assert!(player.says("3 of 12") && player.app.locate("Rush Hour").is_none());
    player.go("Fire Escape");
    assert!(player.says("Start from here?"));
    player.go("Start");
    assert_eq!(player.arena().arena().name, "Fire Escape");
    assert_eq!(player.app.keeper().best_score(), 0, "the city's record is its own");
}

#[test]
fn jumping_through_the_door_presses_nothing_on_the_newspaper() {
    let mut player = Player::at_title(Store::in_memory());
    player.take_over(0, |game| game.phase() == Phase::Result);
    (0..4).for_each(|_| player.press(Key::Space));
    player.wait(60);
    assert!(player.says("Fans eaten"));
    (0..2).for_each(|_| player.press(Key::Space));
    assert_eq!(player.arena().arena_index(), 1);
}

#[test]
fn the_pause_restarts_an_arena() {
    let mut player = Player::at_title(Store::in_memory());
    player.take_over(2, |game| game.tally().sacrifices > 1);
    player.go("Pause");
    player.go("Restart arena");
    assert_eq!((player.arena().arena_index(), player.arena().tally().sacrifices), (2, 0));
    assert!(!player.says("Resume"));
}

#[test]
fn the_ending_leads_back_to_the_comic_stand_with_no_game_left_to_continue() {
    let mut player = Player::at_title(Store::in_memory());
    player.take_over(11, |game| game.phase() == Phase::Ending);
    player.wait(60);
    player.go("The End");
    assert!(player.says("Chapter 3") && player.app.keeper().hero().has_seen_ending);
    assert!(!HERO.is_saved(player.app.keeper()));
}

#[test]
fn a_chanters_tentacles_are_explained_once_in_an_arena() {
    let mut player = Player::at_title(Store::in_memory());
    let (pilot, setup) = (Pilot::Expert, Setup::FromArena(6));
    player.app.open(&Opening { pilot, setup, ..Opening::of(CAMPAIGN, Seed(1)) }).unwrap();
    let mut sayings = vec![];
    while !player.arena().is_door_open() {
        assert!(!player.app.is_over(), "the expert never got there");
        player.wait(1);
        sayings.push(player.says("sings up"));
    }
    sayings.dedup();
    assert_eq!(sayings, [false, true, false]);
}

#[test]
fn a_wounded_boss_is_not_called_hungry_and_a_beaten_one_leaves_nothing_to_count() {
    let mut player = Player::at_title(Store::in_memory());
    let (pilot, setup) = (Pilot::Expert, Setup::FromArena(11));
    player.app.open(&Opening { pilot, setup, ..Opening::of(CAMPAIGN, Seed(1)) }).unwrap();
    let mut was_hungry = false;
    while !player.arena().is_door_open() {
        assert!(!player.app.is_over(), "the expert never got there");
        player.wait(1);
        let is_reeling = player.arena().monsters().any(|it| it.doing == MonsterDoing::Reeling);
        assert!(!(is_reeling && player.says("He is hungry")));
        was_hungry |= player.says("He is hungry");
    }
    assert!(was_hungry);
    assert_eq!(player.texts()[0], "0");
}

#[test]
fn the_ending_counts_the_arenas_of_earlier_games_too() {
    let mut player = Player::at_title(Store::in_memory());
    player.take_over(0, |game| game.phase() == Phase::Result);
    let first = player.arena().tally().sacrifices;
    player.take_over(11, |game| game.phase() == Phase::Ending);
    player.wait(60);
    let all = first + player.arena().total().sacrifices;
    assert!(first > 0 && player.says(&format!("{all} other people")), "{:?}", player.texts());
    player.go("Pause");
    assert!(player.says("Resume") && !player.says("Restart arena"));
}

#[test]
fn a_fight_outlives_the_app_and_comes_back_with_nothing_held() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at_title(Store::open(folder.path()));
    player.take_over(4, |game| game.tally().sacrifices > 2 && game.hero().velocity.x.abs() > 5.0);
    let hash = player.arena().hash();
    std::mem::forget(player);

    let mut player = Player::at_title(Store::open(folder.path()));
    player.go("Most Important Person");
    player.go("Continue");
    assert_eq!(player.arena().hash(), hash);
    player.tap("Resume");
    assert_eq!(player.speed_after([]), 0.0);
}

#[test]
fn the_city_waits_while_the_comic_stand_is_visited() {
    let mut player = Player::in_city(&[]);
    let left = player.visit("Comic Stand", Vec2::new(470.0, 720.0));
    for button in ["First Day on the Job", "Pause", "Save and leave"] {
        player.go(button);
    }
    player.tap("Back");
    while player.app.play().is_none() {
        player.wait(1);
    }
    assert_eq!(player.city().hash(), left);
}

//! Loosejaw under a player's hands, and its way in and out of the city.

use crate::player::{FADE, FINGER, Player};
use game::input::{Input, Key, Pointer};
use game::loosejaw::{Bookmark, LoosejawPlay, WORKSHOP};
use game::shell::{GameKind, Opening};
use rules::loosejaw::{Command, Expert, Loosejaw, Mode, Options, Piece, PieceId, Points, Rank};
use rules::profile::{AccessibilityChoice, Change};
use rules::{Bot, Game, Seed, Setup, SideGame, Vec2};
use saves::Store;
use std::any::Any;

const LOOSEJAW: GameKind = GameKind::Side(SideGame::Loosejaw);
const CELL: f32 = 76.0;

impl Player {
    fn bench(&self) -> &LoosejawPlay {
        (self.app.play().unwrap() as &dyn Any).downcast_ref().unwrap()
    }

    fn game(&self) -> &Loosejaw {
        self.bench().game()
    }

    fn piece(&self, id: PieceId) -> Piece {
        *self.game().pieces().find(|piece| piece.id == id).unwrap()
    }

    fn place_of(&self, id: PieceId) -> Vec2 {
        let Piece { column, row, .. } = self.piece(id);
        self.bench().cell_on_screen(column, row, self.app.viewport())
    }

    /// Holds a piece so many columns from where it lies.
    fn hold(&mut self, id: PieceId, by: i8) {
        let from = self.place_of(id);
        self.send([
            Input::Down(FINGER, from),
            Input::Move(FINGER, from + Vec2::new(f32::from(by) * CELL, 9.0)),
        ]);
    }

    fn do_by_hand(&mut self, command: Command) {
        match command {
            Command::Advance => self.press(Key::Space),
            Command::TakeHammer => self.tap("Hammer"),
            Command::PutHammerAway => self.tap("Put away"),
            Command::Select(id) => self.tap_at(self.place_of(id)),
            Command::Slide { piece, by } => {
                self.hold(piece, by);
                self.send([Input::Up(FINGER)]);
            }
            Command::EndGame => panic!("nobody is asked to give up"),
        }
    }
}

fn practising() -> Player {
    let mut player = Player::at_title(Store::in_memory());
    let setup = Setup::Loosejaw(Mode::Practice(Options::default()));
    player.app.open(&Opening { setup, ..Opening::of(WORKSHOP, Seed(4)) }).unwrap();
    player.wait(1);
    player
}

/// Drops a piece on the pile's right, where it has a clear row to its left.
fn with_a_loose_piece() -> (Player, Piece) {
    let mut player = practising();
    for _ in 0..2 {
        player.press(Key::Space);
    }
    let piece = *player.game().pieces().max_by_key(|piece| (piece.row, piece.id)).unwrap();
    assert_eq!(player.game().preview_slide(piece.id, -3).by, -3);
    (player, piece)
}

#[test]
fn a_drag_moves_nothing_until_the_finger_lifts() {
    let (mut player, piece) = with_a_loose_piece();
    player.hold(piece.id, -3);
    player.wait(20);
    assert_eq!(player.piece(piece.id), piece);
    player.send([Input::Up(FINGER)]);
    assert_eq!(player.piece(piece.id).column, piece.column - 3);
}

#[test]
fn a_drag_that_is_interrupted_does_nothing() {
    let pause = [Input::KeyDown(Key::Escape), Input::KeyUp(Key::Escape)];
    for interruption in [&[Input::Cancel(FINGER)][..], &[Input::Suspend, Input::Resume], &pause] {
        let (mut player, piece) = with_a_loose_piece();
        player.hold(piece.id, -3);
        player.send(interruption.to_vec());
        player.send([Input::Up(FINGER)]);
        if player.says("Resume") {
            player.go("Resume");
        }
        player.tap("Hammer");
        assert_eq!(player.piece(piece.id), piece, "{interruption:?}");
    }
}

#[test]
fn a_second_finger_does_not_spoil_a_drag() {
    let (mut player, piece) = with_a_loose_piece();
    player.hold(piece.id, -2);
    let thumb = Pointer::Finger(1);
    player.send([
        Input::Down(thumb, Vec2::new(300.0, 880.0)),
        Input::Move(thumb, Vec2::new(600.0, 880.0)),
        Input::Up(thumb),
    ]);
    player.send([Input::Up(FINGER)]);
    assert_eq!(player.events("slide").len(), 1);
    assert_eq!(player.piece(piece.id).column, piece.column - 2);
}

#[test]
fn two_taps_slide_a_piece_and_so_do_keys() {
    let (mut player, piece) = with_a_loose_piece();
    let from = player.place_of(piece.id);
    player.tap_at(from);
    player.tap_at(from - Vec2::new(3.0 * CELL, 0.0));
    assert_eq!(player.piece(piece.id).column, piece.column - 3);

    let (mut player, piece) = with_a_loose_piece();
    let keys =
        std::iter::repeat_n(Key::Right, 12).chain(std::iter::repeat_n(Key::Up, piece.row.into()));
    keys.chain([Key::A]).for_each(|key| player.press(key));
    assert_eq!(player.piece(piece.id).column, piece.column - 1);
}

#[test]
fn the_toolbox_is_on_the_side_of_the_players_hand() {
    for (left_handed, across) in [(false, 1165.0), (true, 115.0)] {
        let mut player = practising();
        player.choose(AccessibilityChoice::LeftHanded(left_handed));
        player.wait(30);
        assert!((player.find("Box Front").x - across).abs() < 1.0);
        player.tap_at(Vec2::new(across, 850.0));
        assert!(player.game().state().hammer_out);
    }
}

#[test]
fn a_first_career_begins_with_the_lesson_and_a_whole_game_by_hand_is_recorded() {
    let mut player = Player::at_title(Store::in_memory());
    player.go("Loosejaw");
    player.go("Career");
    while let Some(hint) = player.game().hint() {
        player.do_by_hand(hint);
    }
    assert_eq!(player.events("furniture").last().unwrap()["points"], 46.2);
    player.wait(FADE);
    player.go("Start Career");
    assert_eq!(player.game().level().mode, Mode::Career(Rank(0)));

    let mut expert = Expert::new(Seed(1));
    while let Some(commands) = expert.commands(player.game()) {
        player.wait(commands.is_empty().into());
        commands.into_iter().for_each(|command| player.do_by_hand(command));
    }
    let score = player.game().state().score;
    assert_eq!(player.game().state().made.len(), 25);
    player.wait(240);
    assert!(player.says("A new record!"));
    // Standing is a fifth of the score, which is in tenths, and an Apprentice has 150.
    assert!(player.says(&format!("{}% of the way to Apprentice", score.0 / 5 / 15)));
    assert_eq!(player.app.keeper().loosejaw().recent, [score]);
    assert_eq!(player.app.keeper().best_score(), 0, "the city's record is its own");
    assert!(!LOOSEJAW.is_saved(player.app.keeper()));
}

#[test]
fn a_career_is_played_at_the_rank_that_was_earned_and_an_unfinished_one_does_not_count() {
    let mut player = Player::at_title(Store::in_memory());
    let id = player.app.keeper().ensure_player();
    player.app.keeper().change(Change::LoosejawGame(id.clone(), Mode::Tutorial, Points(0)));
    for game in 0..5 {
        player.app.keeper().change(Change::LoosejawGame(
            id.clone(),
            Mode::Career(Rank(0)),
            Points(90_000 + game),
        ));
    }
    let before = player.app.keeper().loosejaw();
    player.go("Loosejaw");
    player.go("Career");
    assert_eq!(player.game().level().options().colours, 6);
    player.go("End Game");
    let tick = player.game().tick();
    player.wait(100);
    assert_eq!(player.game().tick(), tick, "the belt waits for the answer");
    player.go("End it");
    assert!(player.says("Closed for the day"));
    assert_eq!(player.app.keeper().loosejaw(), before);
}

#[test]
fn a_game_outlives_the_app_with_its_options() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at_title(Store::open(folder.path()));
    for button in [
        "Loosejaw",
        "Custom",
        "More: Kinds of wood",
        "Less: Pieces to build with",
        "Start",
        "Advance",
        "Hammer",
    ] {
        player.go(button);
    }
    player.send([Input::Suspend]);
    let hash = player.game().hash();
    std::mem::forget(player);

    let mut player = Player::at_title(Store::open(folder.path()));
    player.go("Loosejaw");
    player.go("Continue");
    assert_eq!(player.game().hash(), hash);
    assert_eq!(
        player.game().level().options(),
        Options { colours: 5, furniture_size: 4, ..Options::default() }
    );
    assert!(player.says("Resume"));
}

#[test]
fn the_city_waits_while_the_carpenters_stall_is_visited() {
    let mut player = Player::in_city(&[]);
    let left = player.visit("Carpenter's Stall", Vec2::new(860.0, 480.0));
    for button in ["Practice", "Start", "Advance", "Pause", "Save and leave"] {
        player.go(button);
    }
    player.tap("Back");
    while player.app.play().is_none() {
        player.wait(1);
    }
    assert_eq!(player.city().hash(), left);
    assert!(GameKind::City.is_saved(player.app.keeper()) && LOOSEJAW.is_saved(player.app.keeper()));
}

#[test]
fn a_career_after_the_lesson_asks_before_it_replaces_a_saved_game() {
    let mut player = Player::at_title(Store::in_memory());
    for button in [
        "Loosejaw",
        "Custom",
        "Start",
        "Advance",
        "Pause",
        "Save and leave",
        "Lesson",
        "Skip",
        "Start Career",
    ] {
        player.go(button);
    }
    assert!(player.says("Start again?"));
    assert_eq!(
        player.app.keeper().saved::<Bookmark>(LOOSEJAW).unwrap().setup(),
        Setup::Loosejaw(Mode::Custom(Options::default()))
    );
}

#[test]
fn a_tap_that_would_squash_a_cushion_warns_first() {
    let mut player = Player::at_title(Store::in_memory());
    player.app.open(&Opening::of(WORKSHOP, Seed(4))).unwrap();
    let mut expert = Expert::new(Seed(4));
    let squash = |game: &Loosejaw| {
        let slides = game.pieces().flat_map(|&piece| [(piece, -1), (piece, 1)]);
        slides.filter(|_| !game.state().hammer_out).find_map(|(piece, by)| {
            let beside = if by < 0 {
                piece.column.checked_sub(1)?
            } else {
                piece.column + piece.stock.length()
            };
            let is_free =
                beside < game.level().columns && game.piece_at(beside, piece.row).is_none();
            (is_free && !game.preview_slide(piece.id, by).crushed.is_empty())
                .then_some((piece, beside))
        })
    };
    let (piece, beside) = loop {
        if let Some(found) = squash(player.game()) {
            break found;
        }
        match expert.commands(player.game()).expect("no cushion was ever in danger").pop() {
            Some(command) => player.do_by_hand(command),
            None => player.wait(1),
        }
    };
    let (crushed, there) = (
        player.events("crush").len(),
        player.bench().cell_on_screen(beside, piece.row, player.app.viewport()),
    );
    player.tap_at(player.place_of(piece.id));
    player.tap_at(there);
    assert!(player.says("squash") && player.events("crush").len() == crushed);
    player.tap_at(there);
    assert!(player.events("crush").len() > crushed);
}

//! Walks every screen, in every size, text size and hand.

use crate::aninomaly::SEED_WITH_JIMOTHY;
use crate::player::{FADE, Player};
use game::aninomaly::FOREST;
use game::hero::CAMPAIGN;
use game::input::Input;
use game::loosejaw::WORKSHOP;
use game::shell::kit::{Align, Cut, Label, Screen};
use game::shell::{Opening, Pilot, Viewport};
use rules::aninomaly::Phase;
use rules::city::City;
use rules::loosejaw::{Mode, Rank};
use rules::profile::AccessibilityChoice::{LargerText, LeftHanded};
use rules::profile::Change;
use rules::{Game, Rect, Seed, Setup, Vec2};
use saves::Store;
use std::collections::BTreeSet;

/// The longest name, in the widest letter.
const WIDE_NAME: &str = "WWWWWWWWWWWWWWWWWWWWWWWW";

/// Each window, and its safe area in its own pixels.
fn windows() -> Vec<(Viewport, Rect)> {
    // The iPad's home bar and corners; a 21:9 screen; a window dragged small; and one dragged tall.
    let sizes =
        [(1280, 960, 0.0), (2360, 1640, 40.0), (2240, 960, 0.0), (700, 525, 0.0), (900, 1100, 0.0)];
    sizes
        .map(|(width, height, inset)| {
            let mut safe = Rect { min: Vec2::ZERO, max: Vec2::new(width as f32, height as f32) }
                .inset(inset, 0.0);
            safe.cut_bottom(inset);
            (Viewport::new(width, height).with_safe_area(safe), safe)
        })
        .into()
}

/// The room that a label's letters take.
fn ink(screen: &Screen, label: &Label) -> Rect {
    let size = Vec2::new(screen.supplies.typeface.width(&label.text, label.size), label.size);
    let slack = (label.rect.size().x - size.x) / 2.0;
    let shift = match label.align {
        Align::Left => -slack,
        Align::Centre => 0.0,
        Align::Right => slack,
    };
    Rect::from_centre(label.rect.centre(), size).moved(shift, 0.0)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.grown(0.5).contains(inner.min) && outer.grown(0.5).contains(inner.max)
}

fn faults(screen: &Screen, safe: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    let mut require = |sound: bool, what: &str, fault: &str| {
        faults.extend((!sound).then(|| format!("\"{what}\" {fault}")))
    };
    let (lowest_button, smallest_text) =
        if screen.comfort.larger_text { (64.0, 22.0) } else { (56.0, 20.0) };
    let controls: Vec<_> = screen.controls().collect();
    require(!controls.is_empty(), "the screen", "has nothing to press");
    for (index, control) in controls.iter().enumerate() {
        require(
            control.rect.size().min(Vec2::splat(lowest_button)) == Vec2::splat(lowest_button),
            &control.label,
            "is too small",
        );
        require(
            holds(safe, screen.viewport.to_pixels(control.rect)),
            &control.label,
            "is outside the safe area",
        );
        for other in &controls[..index] {
            require(
                !control.rect.grown(-0.5).overlaps(other.rect),
                &control.label,
                &format!("overlaps \"{}\"", other.label),
            );
        }
    }
    let labels: Vec<_> = screen
        .live_layers()
        .flat_map(|layer| &layer.labels)
        .filter(|label| !label.text.is_empty())
        .collect();
    for (index, label) in labels.iter().enumerate() {
        let letters = ink(screen, label);
        require(label.size >= smallest_text, &label.text, "is set too small");
        require(
            holds(label.rect, letters) && !label.text.ends_with('…'),
            &label.text,
            "is cut off",
        );
        require(
            holds(safe, screen.viewport.to_pixels(letters)),
            &label.text,
            "is outside the safe area",
        );
        for other in &labels[..index] {
            require(
                !letters.overlaps(ink(screen, other)),
                &label.text,
                &format!("overlaps \"{}\"", other.text),
            );
        }
        for control in controls.iter().filter(|control| control.rect.overlaps(letters)) {
            require(
                holds(control.rect, letters),
                &label.text,
                &format!("spills over \"{}\"", control.label),
            );
        }
    }
    faults
}

struct Walk {
    player: Player,
    faults: Vec<String>,
}

impl Walk {
    /// Checks the screen that shows `proof`, and leaves the window as it was.
    #[track_caller]
    fn look(&mut self, proof: &str) {
        assert!(
            self.player.texts().iter().any(|text| text.contains(proof)),
            "{proof} is not in {:?}",
            self.player.texts()
        );
        for (larger, left_handed) in [(true, true), (true, false), (false, true), (false, false)] {
            self.player.choose(LargerText(larger));
            self.player.choose(LeftHanded(left_handed));
            for (viewport, safe) in windows().into_iter().rev() {
                self.player.app.set_viewport(viewport);
                let found = faults(&self.player.app.screen(), safe);
                let place = format!(
                    "{proof}, {:?}, larger {larger}, left {left_handed}",
                    viewport.pixels()
                );
                self.faults.extend(found.into_iter().map(|fault| format!("{fault} ({place})")));
            }
        }
    }

    #[track_caller]
    fn go(&mut self, button: &str, proof: &str) {
        self.player.tap(button);
        self.player.wait(FADE);
        self.look(proof);
    }

    /// Checks this page and each later one.
    #[track_caller]
    fn leaf_through(&mut self, proof: &str) {
        self.look(proof);
        while self.player.app.screen().controls().any(|it| it.label == "Later" && it.enabled) {
            self.player.tap("Later");
            self.look(proof);
        }
    }

    /// Lets a bot play, and checks each screen that says something new, numbers apart.
    fn watch_to_the_end(&mut self, said: &mut BTreeSet<String>) {
        while !self.player.app.is_over() {
            self.player.wait(10);
            for text in self.player.texts() {
                if said.insert(text.replace(char::is_numeric, "")) {
                    self.look(&text);
                }
            }
        }
    }

    fn finish(self) {
        assert!(
            self.faults.is_empty(),
            "{} faults:\n{}",
            self.faults.len(),
            self.faults.join("\n")
        );
    }
}

/// A walk with a save warning showing, since that adds a button to every screen.
fn walk(folder: &tempfile::TempDir) -> Walk {
    std::fs::write(folder.path().join("save.ron"), "not a save").unwrap();
    Walk { player: Player::at_title(Store::open(folder.path())), faults: Vec::new() }
}

#[test]
fn every_page_of_the_shell_fits() {
    let folder = tempfile::tempdir().unwrap();
    let mut walk = walk(&folder);
    walk.look("Start New Game");
    walk.go("A problem with saving", "could not be read");
    walk.go("Back", "Loosejaw");
    walk.go("Options", "Reduce motion");
    walk.player.tap("Back");
    walk.go("Credits", "Page 1 of");
    walk.leaf_through("Page");
    walk.player.tap("Back");
    walk.go("Players", "Rename");
    for name in ["Mina", "Юля", "蛙", "Zoë", "<b>{name}</b>", WIDE_NAME] {
        walk.player.tap("New player");
        walk.player.write(name);
        walk.look("of 24");
        walk.player.tap("Done");
    }
    let id = walk.player.app.keeper().ensure_player();
    walk.player.app.keeper().change(Change::Score(id, 999_999));
    walk.look("7 players");
    walk.go("Delete", "Delete this player?");
    walk.player.tap("Back");
    walk.go("Back", "999999");
    walk.go("Start New Game", "1 of 10");
    walk.go("Skip", "Belly");
    walk.go("Pause", "Resume");
    walk.go("Save and go to title", "Continue");
    walk.go("Start New Game", "Start again?");
    walk.finish();
}

#[test]
fn every_screen_of_the_city_fits() {
    let folder = tempfile::tempdir().unwrap();
    let mut walk = walk(&folder);
    walk.player.app.open(&Opening::of(Opening::CITY, Seed(1))).unwrap();
    walk.go("Belly", "Nothing in here");
    walk.go("Back to Game", "Double-tap food");
    walk.player.tap_twice("Stubborn Jelly", 4);
    walk.look("Tap fast");
    walk.player.wait(215);
    walk.look("is after you");
    while !walk.player.says("Netted") {
        assert!(walk.player.state().chase.is_some(), "the net never came");
        walk.player.wait(1);
    }
    walk.look("anywhere");

    // The expert fills the Belly, and the player takes over from its saved game.
    let expert = Opening { pilot: Pilot::Expert, ..Opening::of(Opening::CITY, Seed(1)) };
    walk.player.app.open(&expert).unwrap();
    while walk.player.state().belly.len() < 7 || walk.player.state().score < 100 {
        assert!(!walk.player.app.is_over(), "the expert never held seven things");
        walk.player.wait(1);
    }
    walk.look("is in your Belly");
    walk.player.send([Input::Suspend]);
    assert!(walk.player.app.carry_on(&Opening::of(Opening::CITY, Seed(1))).unwrap());
    walk.go("Belly", "1 to 5 of 7");
    walk.go("Later", "3 to 7 of 7");
    walk.go("Digest", "+");
    walk.go("End Game", "not empty");
    walk.go("Digest and end", "Best on this device");
    walk.finish();
}

/// Lessons, help, banners, chips and messages all come up in the expert's game.
#[test]
fn all_that_is_said_in_a_whole_game_fits_and_so_does_the_guide_that_it_fills() {
    let folder = tempfile::tempdir().unwrap();
    let mut walk = walk(&folder);
    let opening = Opening::of(Opening::CITY, Seed(1));
    let expert = Opening { pilot: Pilot::Expert, tutorial: true, ..opening.clone() };
    walk.player.app.open(&expert).unwrap();
    let mut said = BTreeSet::new();
    walk.watch_to_the_end(&mut said);
    for subject in ["Hop", "big enough to eat them", "Flight", "You found a clue", "Exit Room"] {
        assert!(said.iter().any(|text| text.contains(subject)), "{subject}");
    }

    walk.player.send([Input::Suspend]);
    assert!(walk.player.app.carry_on(&opening).unwrap());
    walk.go("Map", "Home is");
    walk.player.tap("Back to Game");
    walk.go("Guide", "49 of 49");
    for tab in ["Finds", "Bonus", "Goals", "Awards", "Clues", "Help"] {
        walk.player.tap(tab);
        walk.leaf_through(tab);
    }
    walk.finish();
}

#[test]
fn the_warning_before_enormous_fits() {
    let folder = tempfile::tempdir().unwrap();
    let mut walk = walk(&folder);
    let opening = Opening::of(Opening::CITY, Seed(1));
    walk.player.app.open(&Opening { pilot: Pilot::Expert, ..opening.clone() }).unwrap();
    let would_outgrow = |city: &City| {
        city.would_outgrow_rooms(city.state().belly.iter().map(|it| it.breakdown.growth).sum())
    };
    while !would_outgrow(walk.player.city()) {
        assert!(!walk.player.app.is_over(), "the expert never had that much to digest");
        walk.player.wait(1);
    }
    walk.player.send([Input::Suspend]);
    assert!(walk.player.app.carry_on(&opening).unwrap());
    walk.player.tap("Belly");
    walk.go("Digest all", "This will make you Enormous!");
    walk.player.tap("Stay Large");
    walk.player.wait(300);
    assert!(walk.player.texts().contains(&"Large".to_owned()), "{:?}", walk.player.texts());
    walk.finish();
}

#[test]
fn every_screen_of_loosejaw_fits() {
    let folder = tempfile::tempdir().unwrap();
    let mut walk = walk(&folder);
    walk.go("Loosejaw", "Deck Hand");
    walk.go("Career", "Tap Advance");
    walk.go("Skip", "You have the knack!");
    walk.go("Start Career", "0 of 25");
    walk.go("End Game", "End this game?");
    walk.go("Keep building", "Coming next");
    walk.go("Pause", "Save and leave");
    walk.go("Save and leave", "Continue");
    walk.go("Practice", "Kinds of wood");
    walk.player.tap("Back");
    walk.go("Custom", "Belt speed");
    walk.go("Start", "Start again?");

    let mut said = BTreeSet::new();
    for (tutorial, setup) in
        [(true, Setup::OfScene), (false, Setup::Loosejaw(Mode::Career(Rank(5))))]
    {
        let expert =
            Opening { pilot: Pilot::Expert, tutorial, setup, ..Opening::of(WORKSHOP, Seed(1)) };
        walk.player.app.open(&expert).unwrap();
        walk.watch_to_the_end(&mut said);
    }
    walk.look("Longest chain");
    walk.go("Workshop", "Standing");
    walk.finish();
}

#[test]
fn every_screen_of_aninomaly_fits() {
    let folder = tempfile::tempdir().unwrap();
    let mut walk = walk(&folder);
    walk.go("Aninomaly", "No patrols yet");
    walk.go("New Patrol", "Round 1 of 8");
    walk.go("Pause", "Full scares");
    walk.go("Save and leave", "Continue");
    walk.go("New Patrol", "Start again?");
    walk.go("New Patrol", "Round 1 of 8");
    for _ in 0..8 {
        walk.player.die();
        walk.look("That was no");
    }

    walk.player.app.open(&Opening::of(FOREST, SEED_WITH_JIMOTHY)).unwrap();
    for round in 1..=8 {
        walk.player.patrol_until(|game| game.phase() == Phase::Debrief);
        walk.player.wait(60);
        walk.look(&format!("Round {round} cleared"));
        for file in ["File 1", "File 2", "File 3"] {
            walk.go(file, "What you met");
            walk.player.tap("Back");
        }
        walk.player.go("Next Round");
    }
    walk.player.wait(90);
    walk.look("Chief Warden!");
    walk.go("Night Shift", "Night shift: round 9");
    walk.player.tap("Pause");
    walk.go("Save and leave", "Chief Warden");

    let mut said = BTreeSet::new();
    walk.player
        .app
        .open(&Opening { pilot: Pilot::Expert, ..Opening::of(FOREST, SEED_WITH_JIMOTHY) })
        .unwrap();
    walk.watch_to_the_end(&mut said);
    assert!(said.contains("No entry"));
    walk.finish();
}

#[test]
fn every_screen_of_most_important_person_fits() {
    let folder = tempfile::tempdir().unwrap();
    let mut walk = walk(&folder);
    walk.go("Most Important Person", "Locked");
    walk.go("First Day on the Job", "Slide a thumb");
    walk.go("Pause", "Slow aiming");
    walk.player
        .app
        .open(&Opening { pilot: Pilot::Expert, ..Opening::of(CAMPAIGN, Seed(1)) })
        .unwrap();
    walk.watch_to_the_end(&mut BTreeSet::new());
    for first in 0..12 {
        walk.player.take_over(first, |game| game.phase() == rules::hero::Phase::Result);
        walk.look("Fans eaten");
    }
    walk.player.wait(60);
    walk.player.tap("Next");
    walk.player.wait(60);
    walk.look("WORLD SAVED");
    walk.go("The End", "Chapter 3");
    walk.finish();
}

#[test]
fn the_walk_notices_a_screen_that_does_not_fit() {
    let player = Player::in_city(&[]);
    let narrow = Rect { min: Vec2::new(100.0, 0.0), max: Vec2::new(1180.0, 960.0) };
    assert!(
        faults(&player.app.screen(), narrow)
            .contains(&"\"Pause\" is outside the safe area".to_owned())
    );
}

//! The monkey for hours on end, with a watch on all that should never happen.

use crate::cli::Common;
use crate::failure::Failure;
use crate::monkey::Monkey;
use crate::timing::rounded;
use crate::{heap, output};
use game::input::{Input, Key, Pointer};
use game::shell::menus::{MenuAction, Page};
use game::shell::{Action, App, Destination, GameKind, Opening, Pilot};
use rules::{Seed, TICKS_PER_SECOND};
use serde::Serialize;
use std::path::{Path, PathBuf};

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// The game is played this long, and then the monkey may leave it and roam for a minute.
const STINT: u64 = 5 * MINUTE;
/// The monkey opens menus all the time, but gets out of any in far less than this.
const LONGEST_STANDSTILL: u64 = 20 * MINUTE;
/// No screen is farther than a few presses from the title.
const MOST_PRESSES: usize = 30;
/// Long enough for a fade, and for a new screen to take touches.
const BETWEEN_PRESSES: u64 = 60;
/// The late peak may pass the early one by a recording's size, and a few more districts'.
const HEAP_SLACK_MIB: f64 = 4.0;

#[derive(Serialize)]
struct Report {
    scene: String,
    minutes: u64,
    /// Every tick, those in menus and in the other games too.
    ticks: u64,
    games: u64,
    /// How often the title was found again by its buttons.
    ways_home: u64,
    /// The heap's peak in the first half, and in the second.
    early_heap_mib: f64,
    late_heap_mib: f64,
    fault: Option<String>,
    recording: Option<PathBuf>,
}

pub fn endure(
    mut scenes: Vec<PathBuf>,
    minutes: u64,
    seed: Seed,
    common: &Common,
) -> Result<(), Failure> {
    if scenes.is_empty() {
        scenes.extend(GameKind::ALL.map(|kind| kind.scene().into()));
    }
    let mut failed = 0;
    for scene in &scenes {
        let mut app = common.app()?;
        // What each game reads is kept, and the monkey may come upon any of them at any time.
        for kind in GameKind::ALL {
            app.open(&Opening { pilot: Pilot::Trial, ..Opening::of(kind.scene(), seed) })?;
        }
        app.open(&Opening::of(scene, seed))?;
        let report = app.guarded(|app| Ordeal::new(app, scene, seed).last(minutes));
        failed += usize::from(report.fault.is_some());
        output::print(serde_json::json!(report));
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Found(format!("games that did not endure: {failed}"))),
    }
}

struct Ordeal<'a> {
    app: &'a mut App,
    monkey: Monkey,
    opening: Opening,
    ticks: u64,
    /// The ticks in which the game itself went on.
    played: u64,
    games: u64,
    ways_home: u64,
    /// In bytes, at the end of each stint.
    heap: Vec<usize>,
}

impl<'a> Ordeal<'a> {
    fn new(app: &'a mut App, scene: &Path, seed: Seed) -> Self {
        let (monkey, opening) = (Monkey::new(seed), Opening::of(scene, seed));
        let (ticks, played, ways_home, heap) = Default::default();
        Self { app, monkey, opening, ticks, played, games: 1, ways_home, heap }
    }

    fn last(mut self, minutes: u64) -> Report {
        let fault = self.go_on_until(minutes * MINUTE).err();
        let (early, late) = self.heap.split_at(self.heap.len().div_ceil(2));
        let [early, late] =
            [early, late].map(|half| heap::mib(half.iter().copied().max().unwrap_or(0)));
        let growth = (late > early + HEAP_SLACK_MIB).then(|| "the heap grows".to_owned());
        Report {
            scene: self.opening.scene.display().to_string(),
            minutes: self.played / MINUTE,
            ticks: self.ticks,
            games: self.games,
            ways_home: self.ways_home,
            early_heap_mib: rounded(early),
            late_heap_mib: rounded(late),
            recording: fault.as_ref().and_then(|_| self.app.write_report("bug").ok()),
            fault: fault.or(growth),
        }
    }

    fn go_on_until(&mut self, goal: u64) -> Result<(), String> {
        while self.played < goal {
            let until = goal.min(self.played + STINT);
            while self.played < until {
                self.play_until(until)?;
                if self.app.is_over() {
                    self.go_home()?;
                    self.come_back()?;
                }
            }
            self.heap.push(heap::bytes_in_use());
            for _ in 0..MINUTE {
                self.monkey.roam(self.app);
                self.tick()?;
            }
            self.go_home()?;
            self.come_back()?;
        }
        Ok(())
    }

    /// It stops early if the game ends.
    fn play_until(&mut self, until: u64) -> Result<(), String> {
        let game_tick = |app: &App| app.play().map(|play| play.run().tick());
        let mut last_moved = self.ticks;
        while self.played < until && !self.app.is_over() {
            let before = game_tick(self.app);
            self.monkey.meddle(self.app);
            self.tick()?;
            if game_tick(self.app) != before {
                (self.played, last_moved) = (self.played + 1, self.ticks);
            } else if self.ticks - last_moved > LONGEST_STANDSTILL {
                return Err(self.dead_end("the game has stood still for 20 minutes"));
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), String> {
        self.app.tick();
        self.ticks += 1;
        let Some(run) = self.app.play().map(|play| play.run()) else { return Ok(()) };
        match run.broken_invariants().as_slice() {
            [] => Ok(()),
            broken => Err(format!("at tick {}: {}", run.tick(), broken.join("; "))),
        }
    }

    /// Does as someone would who has had enough: it presses what leads out, or else Escape.
    fn go_home(&mut self) -> Result<(), String> {
        [Input::Suspend, Input::Resume].into_iter().for_each(|input| self.app.input(input));
        for _ in 0..MOST_PRESSES {
            (0..BETWEEN_PRESSES).try_for_each(|_| self.tick())?;
            if self.app.is_at_title() {
                self.ways_home += 1;
                return Ok(());
            }
            let (screen, finger) = (self.app.screen(), Pointer::Finger(0));
            let press = match screen.controls().find(|control| leads_out(control.action)) {
                Some(control) => [Input::Down(finger, control.rect.centre()), Input::Up(finger)],
                None => [Input::KeyDown(Key::Escape), Input::KeyUp(Key::Escape)],
            };
            press.into_iter().for_each(|input| self.app.input(input));
        }
        Err(self.dead_end("the title cannot be reached"))
    }

    /// To the saved game if there is one, so that resuming is tried too.
    fn come_back(&mut self) -> Result<(), String> {
        let is_kept = GameKind::kept_for(&self.opening.scene).is_some();
        if !(is_kept && self.app.carry_on(&self.opening).map_err(|error| error.to_string())?) {
            self.opening.seed = Seed(self.opening.seed.0.wrapping_add(1));
            self.games += 1;
            self.app.open(&self.opening).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    fn dead_end(&self, what: &str) -> String {
        let screen = self.app.screen();
        let labels: Vec<&str> = screen.controls().map(|control| control.label.as_str()).collect();
        format!("a dead end: {what}, and the screen offers {labels:?}")
    }
}

fn leads_out(action: Action) -> bool {
    matches!(
        action,
        Action::Go(Destination::Title | Destination::Outside | Destination::Lobby(_))
            | Action::Menu(MenuAction::Back | MenuAction::Open(Page::Pause))
    )
}

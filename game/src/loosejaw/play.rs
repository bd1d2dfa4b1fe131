//! A game of Loosejaw on the screen.

use super::bench::{self, Bench};
use super::effects::Effects;
use super::ending::Ending;
use super::hands::Hands;
use super::planks::Planks;
use super::screens::{self, hud::Notice};
use super::{BenchAction, log, picture, reading, sounds};
use crate::assets::BadInput;
use crate::audio::{Effect, Soundscape};
use crate::input::Gesture;
use crate::shell::kit::Screen;
use crate::shell::{
    Action, Driver, GameKind, Opening, Outbox, Pilot, Play, Run, Supplies, Surroundings, Viewport,
    mount,
};
use crate::stage::space::Place;
use crate::stage::{Art, Mesh, Stage};
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::scene::Scene;
use rules::loosejaw::{Command, Event, Expert, Level, Loosejaw, PieceId, Preview, State, Stock};
use rules::profile::{Accessibility, Change, ProfileId, Save};
use rules::{Bot, Game, Rect, Seed, Setup, SideGame, Vec2};
use saves::{ResumeSlot, Store};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A game in progress, as its resume file holds it. It brings its level, so that a later scene or
/// tuning cannot spoil it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    pub seed: Seed,
    level: Level,
    state: State,
}

impl Bookmark {
    pub fn setup(&self) -> Setup {
        Setup::Loosejaw(self.level.mode)
    }
}

pub struct LoosejawPlay {
    driver: Driver<Loosejaw>,
    scene: Handle<Scene>,
    pub(super) art: Arc<Art>,
    pub(super) bench: Bench,
    pub(super) comfort: Accessibility,
    pub(super) hands: Hands,
    /// The piece in hand, and what letting go would do.
    pub(super) held: Option<(PieceId, Preview)>,
    pub(super) planks: Planks,
    pub(super) effects: Effects,
    /// This tick's, for the scripts.
    pub(super) events: Vec<Event>,
    pub(super) ticks_since_blow: u32,
    pub(super) notice: Option<Notice>,
    pub(super) is_asking_to_end: bool,
    pub(super) ending: Ending,
    was_warning: bool,
}

impl LoosejawPlay {
    /// Starts a game, or carries on the one in `bookmark`.
    pub fn open(
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
        bookmark: Option<Bookmark>,
    ) -> Result<Self, BadInput> {
        let (mut level, mut bench, scene) = reading::load(supplies, &opening.scene)?;
        if let Setup::Loosejaw(mode) = opening.setup {
            level.mode = mode;
        }
        let bot = |seed| -> Box<dyn Bot<Loosejaw>> { Box::new(Expert::new(seed)) };
        let driver = match bookmark {
            Some(Bookmark { level, state, .. }) => {
                (bench.board, bench.cell) = Bench::board_in(bench.board, level.columns, level.rows);
                Driver::carry_on(Loosejaw::restore(level, state), opening, bot)
            }
            None => Driver::start(level, opening, bot)?,
        };
        let mut planks = Planks::default();
        planks.follow(driver.game(), &bench, None, true);
        let scene = mount(scene, engine);
        Ok(Self {
            ending: Ending::new(opening, matches!(opening.pilot, Pilot::Player | Pilot::Trial)),
            art: supplies.art.clone(),
            comfort: Accessibility::default(),
            hands: Hands::default(),
            held: None,
            effects: Effects::new(opening.seed),
            events: Vec::new(),
            ticks_since_blow: u32::MAX,
            notice: None,
            is_asking_to_end: false,
            was_warning: false,
            driver,
            scene,
            bench,
            planks,
        })
    }

    pub fn game(&self) -> &Loosejaw {
        self.driver.game()
    }

    /// The middle of a cell, in reference pixels.
    pub fn cell_on_screen(&self, column: u8, row: u8, viewport: Viewport) -> Vec2 {
        bench::origin(viewport) + self.bench.corner(f32::from(column) + 0.5, f32::from(row) + 0.5)
    }

    /// The clock for movement that only decorates. Reduce motion stops it.
    pub(super) fn idle_seconds(&self) -> f32 {
        if self.comfort.reduce_motion { 0.0 } else { (self.game().tick().0 % 36_000) as f32 / 60.0 }
    }

    fn act(&mut self, action: BenchAction) {
        self.is_asking_to_end = action == BenchAction::AskToEnd;
        self.driver.command(match action {
            BenchAction::Advance => Command::Advance,
            BenchAction::Hammer if self.game().state().hammer_out => Command::PutHammerAway,
            BenchAction::Hammer => Command::TakeHammer,
            BenchAction::End => Command::EndGame,
            BenchAction::AskToEnd | BenchAction::KeepOn => return,
        });
    }

    /// Moves the pictures after the rules, with the sounds of wood in hand and wood that lands.
    fn move_wood(&mut self, is_dragging: bool, outbox: &mut Outbox) {
        let (game, is_calm) = (self.driver.game(), self.comfort.reduce_motion);
        self.hands.review(game, is_dragging);
        let before = std::mem::replace(&mut self.held, self.hands.held(game));
        outbox.sounds.extend(match (&before, &self.held) {
            (None, Some(_)) => Some(Effect::PlankLift),
            (Some((_, was)), Some((_, is))) if was.by != is.by => Some(Effect::PlankSlide),
            _ => None,
        });
        let held = self.held.as_ref().map(|(_, preview)| preview);
        for plank in self.planks.follow(game, &self.bench, held, is_calm) {
            let sound = if plank.stock == Stock::Upholstery {
                Effect::CushionLand
            } else {
                Effect::PlankLand
            };
            outbox.play(sound, None);
            let area = self.bench.plank(plank.corner(1.0), plank.stock);
            let foot = Rect { min: Vec2::new(area.min.x, area.max.y), ..area };
            self.effects.burst(&["wood-fx/dust"], foot, if is_calm { 0 } else { 3 }, 260.0);
        }
    }
}

impl Play for LoosejawPlay {
    fn kind(&self) -> GameKind {
        GameKind::Side(SideGame::Loosejaw)
    }

    fn scene(&self) -> Handle<Scene> {
        self.scene
    }

    fn run(&self) -> &dyn Run {
        &self.driver
    }

    fn recall(&mut self, save: &Save, player: &ProfileId) {
        self.comfort = save.accessibility(player);
    }

    fn records(&mut self, save: &Save, player: &ProfileId) -> Option<Change> {
        self.ending.records(self.driver.game(), save, player)
    }

    fn gesture(&mut self, gesture: Gesture, around: Surroundings) {
        let on_bench = |at: Vec2| at - bench::origin(around.viewport);
        let toolbox = self.bench.toolbox(around.comfort.left_handed).grown(30.0);
        let gesture = match gesture {
            Gesture::Act(Action::Bench(action)) => return self.act(action),
            Gesture::Touch(at) if toolbox.contains(on_bench(at)) => {
                return self.act(BenchAction::Hammer);
            }
            Gesture::Touch(at) => Gesture::Touch(on_bench(at)),
            Gesture::Grab(at) => Gesture::Grab(on_bench(at)),
            Gesture::Drag(at) => Gesture::Drag(on_bench(at)),
            other => other,
        };
        if let Some(command) = self.hands.obey(gesture, self.driver.game(), &self.bench) {
            self.driver.command(command);
        }
    }

    fn step(&mut self, around: Surroundings, outbox: &mut Outbox) {
        self.comfort = around.comfort;
        self.events = if self.is_asking_to_end { Vec::new() } else { self.driver.step() };
        self.ticks_since_blow = self.ticks_since_blow.saturating_add(1);
        self.notice = self.notice.take().and_then(Notice::older);
        for event in &self.events {
            outbox.log.extend(log::line(around.tick, event));
            sounds::answer(event, outbox);
            self.effects.answer(event, &self.bench, self.comfort.reduce_motion);
            self.notice = Notice::of(event).or(self.notice);
            if matches!(event, Event::Selected { .. }) {
                self.ticks_since_blow = 0;
            }
        }
        let is_warning = self.game().is_warning();
        if is_warning && !std::mem::replace(&mut self.was_warning, true) {
            outbox.sounds.push(Effect::BeltWarning);
        }
        self.was_warning = is_warning;
        self.move_wood(around.router.is_dragging(), outbox);
        let unveiled = self.effects.tick(&self.bench, self.comfort.reduce_motion);
        outbox.sounds.extend(unveiled.and_then(sounds::fanfare));
        outbox.sounds.extend(self.ending.tick(self.driver.game()));
    }

    fn keep(&self, store: &mut Store, slot: &ResumeSlot) {
        let (game, seed) = (self.game(), self.driver.progress().seed);
        // It is refused only if another running copy has deleted the player.
        let _ = store.keep_resume(
            slot,
            Bookmark { seed, level: game.level().clone(), state: game.state().clone() },
        );
    }

    fn soundscape(&self) -> Soundscape {
        if self.ending.is_showing() { sounds::SHOWROOM } else { sounds::SOUNDSCAPE }
    }

    fn lay_out(&self, screen: &mut Screen) {
        screens::lay_out(self, screen);
    }

    fn draw(&self, _: &mut Stage, around: Surroundings, blend: f32) -> Mesh {
        picture::draw(self, around, blend)
    }

    fn locate(&self, name: &str, around: Surroundings) -> Option<Vec2> {
        let node = around.graph.linear_iter().find(|node| node.name() == name)?;
        Some(bench::origin(around.viewport) + Place::of(node).at)
    }
}

//! A game of Aninomaly on the screen.

use super::figure::Portrayal;
use super::magnifier::Magnifier;
use super::reading::{self, Clearing, Woods};
use super::scripts::BodyPart;
use super::{PatrolAction, log, picture, screens, sounds};
use crate::assets::BadInput;
use crate::audio::Soundscape;
use crate::input::{Gesture, Key};
use crate::shell::kit::Screen;
use crate::shell::menus::Switch;
use crate::shell::{
    Action, Driver, GameKind, Opening, Outbox, Play, Run, Supplies, Surroundings, mount,
};
use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Art, Mesh, Stage};
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::scene::Scene;
use rules::aninomaly::{Aninomaly, Command, Event, Expert, Level, Look, Phase, Refusal, State};
use rules::profile::{Accessibility, Change, ProfileId, Save};
use rules::{Bot, Game, Seed, SideGame, Vec2};
use saves::{ResumeSlot, Store};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const NOTICE_TICKS: u32 = 150;
/// A finger that moves less than this has tapped.
const TAP_DRIFT: f32 = 14.0;
/// Reference pixels a tick.
const KEY_PAN: f32 = 14.0;

/// A game in progress, as its resume file holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    pub seed: Seed,
    level: Level,
    state: State,
}

pub struct AninomalyPlay {
    driver: Driver<Aninomaly>,
    scene: Handle<Scene>,
    pub(super) art: Arc<Art>,
    pub(super) woods: Woods,
    pub(super) comfort: Accessibility,
    pub(super) full_scares: bool,
    pub(super) magnifier: Magnifier,
    /// The handbook's open page. There is none for the guest.
    pub(super) page: Option<usize>,
    /// The encounter whose file is open over the debrief.
    pub(super) reviewing: Option<usize>,
    /// The last refusal, and the ticks for which it still shows.
    pub(super) notice: Option<(Refusal, u32)>,
    pub(super) is_new_best: bool,
    /// The round that was passed in this tick, and the score after it.
    passed: Option<(u32, i32)>,
}

impl AninomalyPlay {
    /// Starts a game, or carries on the one in `bookmark`.
    pub fn open(
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
        bookmark: Option<Bookmark>,
    ) -> Result<Self, BadInput> {
        let (level, woods, scene) = reading::load(supplies, &opening.scene)?;
        let bot = |_| -> Box<dyn Bot<Aninomaly>> { Box::new(Expert) };
        let driver = match bookmark {
            Some(Bookmark { level, state, .. }) => {
                Driver::carry_on(Aninomaly::restore(level, state), opening, bot)
            }
            None => Driver::start(level, opening, bot)?,
        };
        let scene = mount(scene, engine);
        let mut play = Self {
            art: supplies.art.clone(),
            comfort: Accessibility::default(),
            full_scares: false,
            magnifier: Magnifier::default(),
            page: None,
            reviewing: None,
            notice: None,
            is_new_best: false,
            passed: None,
            driver,
            scene,
            woods,
        };
        play.look_it_up();
        Ok(play)
    }

    pub fn game(&self) -> &Aninomaly {
        self.driver.game()
    }

    /// How many times its size the animal is shown.
    pub fn zoom(&self) -> f32 {
        self.magnifier.framing(1.0).zoom
    }

    pub(super) fn seconds(&self) -> f32 {
        (self.game().tick().0 % 216_000) as f32 * TICK_SECONDS
    }

    /// The clock for movement that only decorates. Reduce motion stops it.
    pub(super) fn idle_seconds(&self) -> f32 {
        if self.comfort.reduce_motion { 0.0 } else { self.seconds() }
    }

    /// Where the warden is. A card lies over the last place of the round, or else the first.
    pub(super) fn spot(&self) -> Clearing {
        let last = || Some(self.game().report()?.encounters.last()?.staging);
        let staging = self.game().sighting().map(|sighting| sighting.staging).or_else(last);
        self.woods.spots[usize::from(staging.map_or(0, |it| it.spot)) % self.woods.spots.len()]
    }

    /// From 0 at sunset, as a round begins, to 1 at its last animal.
    pub(super) fn darkness(&self) -> f32 {
        let status = self.game().status();
        status.met.saturating_sub(1) as f32 / status.size.saturating_sub(1).max(1) as f32
    }

    fn look_it_up(&mut self) {
        let species = self.game().sighting().map(|sighting| sighting.species);
        let page =
            self.woods.handbook().position(|(figure, _)| Some(figure.id.as_str()) == species);
        self.page = page;
    }

    /// From the animal's feet.
    fn head(&self) -> Option<Vec2> {
        let sighting = self.game().sighting()?;
        let portrayal = Portrayal::staged(Look::Standard, sighting.staging);
        Some(
            self.woods
                .figure(sighting.species)
                .extent(&self.art, &portrayal, BodyPart::is_of_the_head)
                .centre(),
        )
    }

    fn is_ready(&self) -> bool {
        [Command::Continue, Command::CarryOn]
            .into_iter()
            .any(|it| self.game().refusal(it).is_none())
    }

    fn can_look(&self) -> bool {
        matches!(self.game().phase(), Phase::Arriving | Phase::Inspecting | Phase::Feeding)
    }

    fn note(&mut self, event: &Event) {
        match *event {
            Event::Entered(Phase::Arriving) => self.look_it_up(),
            Event::Entered(Phase::Brief | Phase::Endless) => {
                (self.reviewing, self.is_new_best) = (None, false)
            }
            Event::Offered(_) | Event::Called(_) => {
                self.magnifier.step_back();
                self.notice = None;
            }
            Event::Refused(refusal) => self.notice = Some((refusal, NOTICE_TICKS)),
            Event::RoundEnded { round, passed: true, score } => self.passed = Some((round, score)),
            _ => {}
        }
    }

    fn move_the_magnifier(&mut self, around: Surroundings) {
        let held =
            |keys: [Key; 2]| f32::from(keys.into_iter().any(|key| around.router.is_held(key)));
        let across = held([Key::A, Key::Left]) - held([Key::D, Key::Right]);
        let down = held([Key::W, Key::Up]) - held([Key::S, Key::Down]);
        self.magnifier.pan(Vec2::new(across, down) * KEY_PAN);
        let contacts: Vec<_> = around.router.contacts().filter(|_| self.can_look()).collect();
        let feet = picture::feet(around.viewport, around.comfort);
        self.magnifier.follow(&contacts, feet, around.comfort.reduce_motion);
    }
}

impl Play for AninomalyPlay {
    fn kind(&self) -> GameKind {
        GameKind::Side(SideGame::Aninomaly)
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
        let (round, score) = self.passed.take()?;
        self.is_new_best = score > save.aninomaly(player).best_score;
        Some(Change::AninomalyRound(player.clone(), round, score))
    }

    fn gesture(&mut self, gesture: Gesture, around: Surroundings) {
        let feet = picture::feet(around.viewport, around.comfort);
        match gesture {
            Gesture::Act(Action::Patrol(PatrolAction::Do(command))) => self.driver.command(command),
            Gesture::Act(Action::Patrol(PatrolAction::TurnTo(page))) => self.page = Some(page),
            Gesture::Act(Action::Patrol(PatrolAction::Review(file))) => self.reviewing = file,
            _ if !self.can_look() => {}
            Gesture::Act(Action::Patrol(PatrolAction::LookCloser)) => {
                self.magnifier.toggle(self.head().unwrap_or_default())
            }
            Gesture::Lift(finger) if finger.landed_at.distance(finger.at) < TAP_DRIFT => {
                self.magnifier.tap(finger.at - feet)
            }
            Gesture::Scroll(notches) => {
                self.magnifier.scroll(notches, around.router.hover().map(|at| at - feet))
            }
            _ => {}
        }
    }

    fn step(&mut self, around: Surroundings, outbox: &mut Outbox) {
        (self.comfort, self.full_scares) =
            (around.comfort, Switch::FullScares.is_on(around.keeper));
        self.notice = self.notice.and_then(|(refusal, left)| Some((refusal, left.checked_sub(1)?)));
        let (before, was_ready) = (self.game().progress(), self.is_ready());
        for event in self.driver.step() {
            outbox.log.extend(log::line(around.tick, &event));
            sounds::answer(&event, self.game(), self.full_scares, outbox);
            self.note(&event);
        }
        outbox.log.extend(
            (self.is_ready() && !was_ready).then(|| log::ready(around.tick, self.game().phase())),
        );
        outbox.sounds.extend(sounds::cues(self.game(), before));
        self.move_the_magnifier(around);
    }

    fn coming_atlases(&self) -> Vec<usize> {
        let layers = self.woods.figures.iter().flat_map(|figure| &figure.layers);
        layers.filter_map(|layer| Some(self.art.picture(&layer.picture)?.atlas)).collect()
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
        sounds::soundscape(self.game().phase(), self.darkness())
    }

    fn lay_out(&self, screen: &mut Screen) {
        screens::lay_out(self, screen);
    }

    fn draw(&self, _: &mut Stage, around: Surroundings, blend: f32) -> Mesh {
        picture::draw(self, around, blend)
    }

    fn locate(&self, name: &str, around: Surroundings) -> Option<Vec2> {
        let figure = self.woods.figure(self.game().sighting()?.species);
        Some(picture::feet(around.viewport, around.comfort) + self.head()?)
            .filter(|_| figure.name == name)
    }
}

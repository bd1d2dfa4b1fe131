//! A game of Most Important Person on the screen.

use super::camera::Camera;
use super::caption::CaptionPlace;
use super::controls::{Controls, Thumbs};
use super::effects::Effects;
use super::narrator::Narrator;
use super::reading::{self, Set};
use super::tracks::Tracks;
use super::{ArenaAction, TILE, log, picture, screens, sounds};
use crate::assets::BadInput;
use crate::audio::Soundscape;
use crate::input::Gesture;
use crate::shell::kit::Screen;
use crate::shell::menus::Switch;
use crate::shell::reading::family;
use crate::shell::{
    Action, Driver, GameKind, Opening, Outbox, Play, Run, Supplies, Surroundings, Viewport, mount,
};
use crate::stage::motion::TICK_SECONDS;
use crate::stage::space::Place;
use crate::stage::{Art, Mesh, Stage};
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::hero::{Command, Event, Expert, Hero, MonsterView, Phase, State, Tally};
use rules::profile::{Accessibility, Change, ProfileId, Save};
use rules::{Bot, Game, Here, Seed, Setup, SideGame, Vec2};
use saves::{ResumeSlot, Store};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A game in progress, as its resume file holds it. An arena that has since changed starts again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    pub seed: Seed,
    state: State,
}

pub struct HeroPlay {
    driver: Driver<Hero>,
    scene: Handle<Scene>,
    sets: Vec<Set>,
    /// The names by which an input file finds the two thumb buttons.
    thumb_names: [String; 2],
    pub(super) art: Arc<Art>,
    pub(super) comfort: Accessibility,
    pub(super) camera: Camera,
    pub(super) controls: Controls,
    pub(super) effects: Effects,
    pub(super) narrator: Narrator,
    pub(super) caption: CaptionPlace,
    pub(super) tracks: Tracks,
    /// This tick's, for the scripts.
    pub(super) events: Vec<Event>,
    /// The arena's clock, which the assist slows.
    pub(super) seconds: f32,
    /// Since the arena or the card on the screen came up.
    pub(super) shown_for: f32,
    /// The player's best here before the result that is showing.
    pub(super) best_before: Option<Tally>,
    /// At a campaign's end: the player's best in every arena, and their medals. This game alone may
    /// have begun at the last.
    pub(super) career: Option<(Tally, usize)>,
    told_assist: Option<bool>,
}

impl HeroPlay {
    /// Starts a game, or carries on the one in `bookmark`.
    pub fn open(
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
        bookmark: Option<Bookmark>,
    ) -> Result<Self, BadInput> {
        let (mut level, mut sets, scene) = reading::load(supplies, &opening.scene)?;
        match opening.setup {
            Setup::FromArena(first) => level.first = first.min(sets.len() - 1),
            Setup::Here(Here { at: Some(at), .. }) => reading::start_at(&mut level, &mut sets, at),
            _ => {}
        }
        let bot = |seed| -> Box<dyn Bot<Hero>> { Box::new(Expert::new(seed)) };
        let driver = match bookmark {
            Some(Bookmark { state, .. }) => {
                Driver::carry_on(Hero::restore(level, state), opening, bot)
            }
            None => Driver::start(level, opening, bot)?,
        };
        let scene = mount(scene, engine);
        let (feel, hud) = (supplies.hero.feel, &supplies.hero.words.hud);
        Ok(Self {
            thumb_names: [&hud.jump, &hud.swap].map(|name| name.text().to_owned()),
            art: supplies.art.clone(),
            comfort: Accessibility::default(),
            camera: Camera::new(feel.camera),
            controls: Controls::new(feel),
            effects: Effects::new(opening.seed),
            narrator: Narrator::default(),
            caption: CaptionPlace::default(),
            tracks: Tracks::default(),
            events: Vec::new(),
            seconds: 0.0,
            shown_for: f32::MAX,
            best_before: None,
            career: None,
            told_assist: None,
            driver,
            scene,
            sets,
        })
    }

    pub fn game(&self) -> &Hero {
        self.driver.game()
    }

    /// A point in tiles, in reference pixels.
    pub fn on_screen(&self, at: Vec2, viewport: Viewport) -> Vec2 {
        self.camera.on_screen(at, viewport)
    }

    pub(super) fn set(&self) -> &Set {
        &self.sets[self.game().arena_index()]
    }

    pub(super) fn monster(&self, node: Handle<Node>) -> Option<MonsterView> {
        self.game().monsters().nth(self.set().monsters.iter().position(|&it| it == node)?)
    }

    /// The clock for movement that only decorates. Reduce motion stops it.
    pub(super) fn idle_seconds(&self) -> f32 {
        if self.comfort.reduce_motion { 0.0 } else { self.seconds }
    }

    /// Where he throws from, on the screen.
    pub(super) fn hand(&self, viewport: Viewport) -> Vec2 {
        self.on_screen(
            self.game().hero().position - Vec2::new(0.0, self.game().level().hero.size.y),
            viewport,
        )
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark { seed: self.driver.progress().seed, state: self.game().state().clone() }
    }

    fn take_orders(&mut self, around: Surroundings) {
        let assist = Switch::AimAssist.is_on(around.keeper);
        if self.told_assist.replace(assist) != Some(assist) {
            self.driver.command(Command::SetAssist(assist));
        }
        let hand = self.hand(around.viewport);
        for command in self.controls.changes(around.router, hand) {
            self.driver.command(command);
        }
    }

    fn note(&mut self, event: &Event, outbox: &mut Outbox) {
        match event {
            Event::ArenaEntered { .. } | Event::Respawn { .. } => {
                self.camera.cut();
                self.shown_for = 0.0;
            }
            Event::ArenaFinished { .. } | Event::Ending => self.shown_for = 0.0,
            Event::Kill { at, monster }
                if self.game().arena().monsters[*monster].kind.boss.is_some() =>
            {
                self.camera.shake(0.9);
                self.effects.topple(*at, self.game().arena().monsters[*monster].kind.size);
            }
            Event::Kill { .. } | Event::Hurt { .. } | Event::Roar { .. } => self.camera.shake(0.22),
            Event::Hit { .. } | Event::TentacleRose { .. } => self.camera.shake(0.1),
            Event::Finished => outbox.visit = Some(SideGame::Hero),
            _ => {}
        }
        self.effects.answer(event);
        self.narrator.hear(event, self.driver.game());
        sounds::answer(event, outbox);
    }
}

impl Play for HeroPlay {
    fn kind(&self) -> GameKind {
        GameKind::Side(SideGame::Hero)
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
        let (game, arenas) = (self.game(), &self.game().level().arenas);
        if game.phase() == Phase::Ending && arenas.len() > 1 && self.career.is_none() {
            let bests = save.hero(player).best;
            let results = arenas.iter().filter_map(|it| Some((*bests.get(&it.id)?, it.par)));
            let scores = results.map(|(best, par)| (best, par.stars(best)));
            self.career = scores.reduce(|sum, next| (sum.0 + next.0, sum.1 + next.1));
        }
        self.events.iter().find_map(|event| match event {
            Event::ArenaFinished { id, result } => {
                self.best_before = save.hero(player).best.get(id).copied();
                Some(Change::HeroResult(player.clone(), id.clone(), *result))
            }
            // An arena that is played alone ends no story.
            Event::Ending if self.sets.len() > 1 => Some(Change::HeroEnding(player.clone())),
            _ => None,
        })
    }

    fn can_retry(&self) -> bool {
        matches!(self.game().phase(), Phase::Playing | Phase::Result)
    }

    fn gesture(&mut self, gesture: Gesture, around: Surroundings) {
        let commands = match gesture {
            Gesture::Act(Action::Arena(ArenaAction::Continue)) => vec![Command::Continue],
            Gesture::Act(Action::Arena(ArenaAction::Retry)) => vec![Command::Retry],
            _ => self.controls.obey(
                gesture,
                self.hand(around.viewport),
                around.viewport,
                around.comfort,
            ),
        };
        commands.into_iter().for_each(|command| self.driver.command(command));
    }

    fn step(&mut self, around: Surroundings, outbox: &mut Outbox) {
        self.comfort = around.comfort;
        self.take_orders(around);
        self.tracks.remember(self.driver.game());
        let (events, pace) = (self.driver.step(), self.game().pace());
        self.seconds = (self.seconds + TICK_SECONDS * pace) % 3600.0;
        self.shown_for += TICK_SECONDS;
        self.effects.tick(pace, self.comfort.reduce_motion);
        self.narrator.tick(!self.set().tip.is_empty());
        for event in &events {
            outbox.log.extend(log::line(around.tick, event, self.game()));
            self.note(event, outbox);
        }
        self.events = events;
    }

    fn restage(&mut self, graph: &mut Graph, _: &mut Stage, viewport: Viewport) {
        for (index, set) in self.sets.iter().enumerate() {
            let is_playing = index == self.game().arena_index();
            if graph[set.root].is_enabled() != is_playing {
                graph[set.root].set_enabled(is_playing);
            }
        }
        self.camera.follow(self.driver.game(), viewport, self.comfort.reduce_motion);
        if self.narrator.is_silent() && self.game().hint().is_none() {
            self.caption = CaptionPlace::High;
        }
        self.caption.keep_clear(self.driver.game(), &self.camera, viewport);
    }

    fn coming_atlases(&self) -> Vec<usize> {
        let next = self
            .sets
            .get(self.game().arena_index() + 1)
            .filter(|_| self.game().phase() == Phase::Result);
        let sky = next.map(|set| format!("{}/sky", picture::theme(set.setting).folder));
        let pictures = ["splash/cover"].into_iter().chain(sky.as_deref());
        pictures.filter_map(|picture| Some(self.art.picture(picture)?.atlas)).collect()
    }

    fn keep(&self, store: &mut Store, slot: &ResumeSlot) {
        // It is refused only if another running copy has deleted the player.
        let _ = store.keep_resume(slot, self.bookmark());
    }

    fn reopen(
        &self,
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
    ) -> Result<Box<dyn Play>, BadInput> {
        Ok(Box::new(Self::open(supplies, engine, opening, Some(self.bookmark()))?))
    }

    fn soundscape(&self) -> Soundscape {
        sounds::soundscape(self.game(), self.set().setting)
    }

    fn lay_out(&self, screen: &mut Screen) {
        screens::lay_out(self, screen);
    }

    fn draw(&self, _: &mut Stage, around: Surroundings, blend: f32) -> Mesh {
        picture::draw(self, around, blend)
    }

    fn locate(&self, name: &str, around: Surroundings) -> Option<Vec2> {
        let Thumbs { jump, swap, .. } = Thumbs::new(around.viewport, around.comfort);
        if let Some((_, button)) =
            self.thumb_names.iter().zip([jump, swap]).find(|(it, _)| *it == name)
        {
            return Some(button.centre());
        }
        let node = family(around.graph, &around.graph[self.set().root])
            .find(|node| node.name() == name)?;
        let at = self.on_screen((Place::of(node).at - self.set().origin) / TILE, around.viewport);
        around.viewport.whole().contains(at).then_some(at)
    }
}

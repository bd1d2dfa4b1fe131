use super::aim::silhouette;
use super::camera::Camera;
use super::effects::{Cue, Effects};
use super::lash::Lash;
use super::screens::{self, BellyView, Hud, Overlay, Portraits};
use super::show::world_seconds;
use super::tuning::ViewTuning;
use super::words::Words;
use super::{Bookmark, Show, loading, log, sounds};
use crate::assets::BadInput;
use crate::audio::{Ambience, Music, Soundscape};
use crate::input::Gesture;
use crate::shell::kit::Screen;
use crate::shell::{Driver, Opening, Outbox, Play, Run, Summary, Supplies, Surroundings};
use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Anchor, Mark, Mesh, Projection, Shot, Stage};
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use rules::city::{City, Event, Expert, Kind};
use rules::{Game, Ticks, Vec2};
use saves::{ResumeSlot, Store};

/// A game of Frog City Feast on the screen.
pub struct CityPlay {
    pub(super) driver: Driver<City>,
    pub(super) show: Show,
    pub(super) camera: Camera,
    pub(super) tuning: ViewTuning,
    pub(super) words: Words,
    pub(super) portraits: Portraits,
    pub(super) hud: Hud,
    pub(super) belly: BellyView,
    pub(super) overlay: Option<Overlay>,
    /// While this runs down, taps on the world are ignored.
    pub(super) resting: Ticks,
    /// So is the lift of a finger that was held to win a struggle.
    pub(super) held_through_struggle: bool,
    /// So are taps where the tongue was last sent to a target, while this runs down.
    pub(super) last_catch: Option<(Vec2, Ticks)>,
    /// While this runs down, the camera stays where the player turned it.
    pub(super) align_wait: Ticks,
    scene: Handle<Scene>,
}

impl CityPlay {
    /// Starts a game, or carries on the one in `bookmark`.
    pub fn open(
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
        bookmark: Option<Bookmark>,
    ) -> Result<Self, BadInput> {
        let files = &supplies.library.files;
        let tuning: ViewTuning = files.read_ron("data/tuning/city_view.ron")?;
        let words = files.read_ron("data/text/city.ron")?;
        let (scene, level, cast) = loading::load(&supplies.library, &opening.scene)?;
        let driver = match bookmark {
            Some(bookmark) => Driver::carry_on(bookmark.reopen(level), opening, Expert::new),
            None => Driver::start(level, opening, Expert::new)?,
        };
        let city: &City = driver.game();
        let portraits = Portraits::find(&scene.graph, &cast);
        let camera = Camera::new(tuning, city);
        let show = Show {
            events: Vec::new(),
            cast,
            art: supplies.art.clone(),
            camera_heading: camera.heading(),
            lash: None,
            mouth: Anchor::default(),
            effects: Effects::new(opening.seed, tuning.most_effects, tuning.most_touch_cues),
            marks: Vec::new(),
            sounds: Vec::new(),
            frozen: false,
            calm: false,
        };
        let scene = engine.scenes.add(scene);
        engine.register_scripted_scene(scene);
        let (hud, belly) = (Hud::new(&tuning, city), BellyView::default());
        let overlay = city.state().paused.then_some(Overlay::Belly);
        Ok(Self {
            driver,
            show,
            camera,
            tuning,
            words,
            portraits,
            hud,
            belly,
            overlay,
            resting: Ticks::ZERO,
            held_through_struggle: false,
            last_catch: None,
            align_wait: Ticks::ZERO,
            scene,
        })
    }

    pub fn city(&self) -> &City {
        self.driver.game()
    }

    /// The camera's and the ground's answers to an event. Nodes answer for themselves.
    fn answer(&mut self, event: &Event, steering: bool) {
        match *event {
            Event::Hurt { .. } | Event::Swallow { .. } if self.show.calm => {}
            Event::Hurt { .. } => self.camera.shake(self.tuning.hurt_shake),
            Event::Swallow { target, .. }
                if self
                    .city()
                    .target(target)
                    .is_some_and(|(spec, _)| spec.kind == Kind::Building) =>
            {
                self.camera.shake(self.tuning.building_shake);
            }
            Event::MoveAccepted { to, redirected } if !steering => {
                let radius = if redirected { 60.0 } else { 44.0 };
                self.show.effects.cue(Cue { picture: "fx/target", at: to, radius, seconds: 0.7 });
            }
            _ => {}
        }
    }
}

impl Play for CityPlay {
    fn scene(&self) -> Handle<Scene> {
        self.scene
    }

    fn run(&self) -> &dyn Run {
        &self.driver
    }

    fn gesture(&mut self, gesture: Gesture, around: Surroundings) {
        self.obey(gesture, around);
    }

    fn step(&mut self, around: Surroundings, outbox: &mut Outbox) {
        let steering = self.steer(around);
        self.assist(around, steering);
        self.show.calm = around.comfort.reduce_motion;
        let events = self.driver.step();
        events.iter().for_each(|event| self.answer(event, steering));
        let (city, show) = (self.driver.game(), &mut self.show);
        outbox.log.extend(events.iter().filter_map(|event| log::line(around.tick, city, event)));
        outbox.sounds.append(&mut show.sounds);
        sounds::answer(city, &events, steering, outbox);
        outbox.discoveries.extend(events.iter().filter_map(|event| match *event {
            Event::Swallow { target, .. } => Some(city.level().target(target)?.name.clone()),
            _ => None,
        }));
        self.resting.count_down();
        self.hud.tick(city, &events, &self.words, steering);
        self.camera.follow(city);

        // What happens in the Belly is kept for the scripts, to be acted out when it closes.
        if !std::mem::replace(&mut show.frozen, city.state().paused) {
            show.events.clear();
        }
        show.events.extend(events);
        show.camera_heading = self.camera.heading();
        if !show.frozen {
            show.marks.clear();
            show.effects.tick();
            let timing = if show.calm { show.cast.lash.without_travel() } else { show.cast.lash };
            show.lash = Lash::next(show.lash, timing, city, &show.events);
        }
    }

    fn keep(&self, store: &mut Store, slot: &ResumeSlot) {
        // It is refused only if another running copy has deleted the player.
        let _ = store.keep_resume(slot, Bookmark::of(self.city(), self.driver.seed()));
    }

    fn summary(&self) -> Summary {
        let tier = self.city().frog().tier;
        let line = self.words.ending.size.with(&[("size", &self.words.tiers[tier].text())]);
        Summary { icon: screens::frog_icon(tier), line }
    }

    fn soundscape(&self) -> Soundscape {
        Soundscape { music: Music::Day, ambience: Some(Ambience::Day) }
    }

    fn lay_out(&self, screen: &mut Screen) {
        screens::lay_out(self, screen);
    }

    fn draw(&self, stage: &mut Stage, around: Surroundings, blend: f32) -> Mesh {
        let show = &self.show;
        let marks: Vec<Mark> =
            show.marks.iter().copied().chain(show.effects.marks(show.calm)).collect();
        let lens = self.camera.lens_between(around.viewport, blend);
        let time =
            world_seconds(self.city()) + if show.frozen { 0.0 } else { blend * TICK_SECONDS };
        stage.draw(
            &show.art,
            around.graph,
            &Shot { lens, marks: &marks, star: show.cast.frog, time, lively: !show.calm },
            blend,
        )
    }

    fn locate(&self, name: &str, around: Surroundings) -> Option<Vec2> {
        let (show, lens) = (&self.show, self.camera.steady_lens(around.viewport));
        let named = around
            .graph
            .pair_iter()
            .filter(|(_, node)| node.name() == name && node.global_visibility());
        let mut shown = named.filter(|&(node, _)| {
            show.cast.target(node).is_none_or(|id| self.city().is_present(id))
        });
        shown.find_map(|(_, node)| {
            let pixel = lens.spot(silhouette(around.graph, node, &show.art).0)?.pixel;
            lens.frame().contains(pixel).then(|| pixel / around.viewport.scale())
        })
    }
}

use super::aim::silhouette;
use super::camera::Camera;
use super::effects::{Cue, Effects};
use super::lash::Lash;
use super::screens::{self, BellyView, Hud, Overlay, Portraits};
use super::show::world_seconds;
use super::tuning::ViewTuning;
use super::words::Words;
use super::{Show, loading, log};
use crate::assets::BadInput;
use crate::input::Gesture;
use crate::shell::kit::Screen;
use crate::shell::{Driver, Opening, Play, Run, Supplies, Surroundings};
use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Anchor, Mark, Mesh, Projection, Shot, Stage};
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use rules::city::{City, Event, Expert, Kind};
use rules::{Game, Ticks, Vec2};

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
    scene: Handle<Scene>,
}

impl CityPlay {
    pub fn open(
        supplies: &Supplies,
        engine: &mut Engine,
        opening: &Opening,
    ) -> Result<Self, BadInput> {
        let files = &supplies.library.files;
        let tuning: ViewTuning = files.read_ron("data/tuning/city_view.ron")?;
        let words = files.read_ron("data/text/city.ron")?;
        let (scene, level, cast) = loading::load(&supplies.library, &opening.scene)?;
        let driver = Driver::start(level, opening, Expert::new)?;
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
            frozen: false,
        };
        let scene = engine.scenes.add(scene);
        engine.register_scripted_scene(scene);
        let (hud, belly) = (Hud::new(&tuning, city), BellyView::default());
        Ok(Self {
            driver,
            show,
            camera,
            tuning,
            words,
            portraits,
            hud,
            belly,
            overlay: None,
            resting: Ticks::ZERO,
            scene,
        })
    }

    pub fn city(&self) -> &City {
        self.driver.game()
    }

    /// The camera's and the ground's answers to an event. Nodes answer for themselves.
    fn answer(&mut self, event: &Event, steering: bool) {
        match *event {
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

    fn step(&mut self, around: Surroundings) -> Vec<String> {
        let steering = self.steer(around);
        let events = self.driver.step();
        events.iter().for_each(|event| self.answer(event, steering));
        let (city, show) = (self.driver.game(), &mut self.show);
        let lines = events.iter().filter_map(|event| log::line(city, event)).collect();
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
            show.lash = Lash::next(show.lash, show.cast.lash, city, &show.events);
        }
        lines
    }

    fn lay_out(&self, screen: &mut Screen) {
        screens::lay_out(self, screen);
    }

    fn draw(&self, stage: &mut Stage, around: Surroundings, blend: f32) -> Mesh {
        let show = &self.show;
        let marks: Vec<Mark> = show.marks.iter().copied().chain(show.effects.marks()).collect();
        let lens = self.camera.lens_between(around.viewport, blend);
        let time =
            world_seconds(self.city()) + if show.frozen { 0.0 } else { blend * TICK_SECONDS };
        stage.draw(
            &show.art,
            around.graph,
            &Shot { lens, marks: &marks, star: show.cast.frog, time },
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

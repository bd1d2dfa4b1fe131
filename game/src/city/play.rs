use super::aim::silhouette;
use super::bookmark::LevelMark;
use super::camera::Camera;
use super::cast::Cast;
use super::drumming::Drumming;
use super::effects::{Cue, Effects};
use super::screens::{self, Banners, BellyView, Chart, Coach, Guide, Hud, Overlay, Signpost};
use super::tuning::ViewTuning;
use super::words::Words;
use super::{Bookmark, Show, log, picture, sky, sounds};
use crate::assets::BadInput;
use crate::audio::{Effect, Soundscape};
use crate::input::Gesture;
use crate::shell::kit::Screen;
use crate::shell::{
    Driver, Opening, Outbox, Pilot, Play, Run, Summary, Supplies, Surroundings, Viewport, mount,
};
use crate::stage::{Mesh, Projection, Stage};
use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use rules::city::{City, Command, Event, Expert, Explorer, Kind, Leads, Rambler, TargetId};
use rules::profile::{Change, Lore, ProfileId, Save};
use rules::{Bot, Game, Setup, Ticks, Vec2};
use saves::{ResumeSlot, Store};

/// What the picture fades through at a door, and at a star.
const NIGHTFALL: &str = "ink-dark";
const STARLIGHT: &str = "lilac-light";

/// A game of Frog City Feast on the screen.
pub struct CityPlay {
    pub(super) driver: Driver<City>,
    pub(super) show: Show,
    pub(super) camera: Camera,
    pub(super) tuning: ViewTuning,
    pub(super) words: Words,
    pub(super) hud: Hud,
    pub(super) banners: Banners,
    pub(super) coach: Coach,
    pub(super) signpost: Signpost,
    pub(super) belly: BellyView,
    pub(super) guide: Guide,
    pub(super) chart: Chart,
    pub(super) overlay: Option<Overlay>,
    pub(super) drumming: Drumming,
    /// The lift of a finger that was held to win a struggle is ignored.
    pub(super) held_through_struggle: bool,
    /// So are taps where the tongue was last sent to a target, while this runs down.
    pub(super) last_catch: Option<(Vec2, Ticks)>,
    /// Where the mouse is, in reference pixels.
    pub(super) hover: Option<Vec2>,
    /// The point of the ground that was last tapped.
    pub(super) last_tap: Option<Vec2>,
    /// While this runs down, the camera stays where the player turned it.
    pub(super) align_wait: Ticks,
    /// The colour that the picture last faded through.
    pub(super) veil: &'static str,
    change: SceneChange,
    /// Whether the profile may lack something that this game has earned.
    has_news: bool,
    level_mark: LevelMark,
    scene: Handle<Scene>,
}

/// How the stage has yet to catch up with where the frog is.
#[derive(Clone, Copy, PartialEq)]
enum SceneChange {
    None,
    /// The frog has crossed a border.
    Shift(Vec2),
    /// It has gone through a portal, and the place that it left is fading out.
    Leaving,
    Cut,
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
        let (tuning, words) = (supplies.city.view, Words::read(files)?);
        let (mut level, wings) =
            supplies.levels.get(&supplies.library, &supplies.art, &opening.scene)?;
        if let Setup::Here(here) = opening.setup {
            wings.start_here(&mut level, here, opening.seed);
        }
        let (level_mark, has_news) = (LevelMark::of(&level), bookmark.is_some());
        let coach = Coach::having_given(bookmark.iter().flat_map(|it| it.cards.clone()).collect());
        let bot = |seed| -> Box<dyn Bot<City>> {
            match opening.pilot {
                Pilot::Rambler => Box::new(Rambler::new(seed)),
                Pilot::Explorer => Box::new(Explorer::new(seed)),
                _ => Box::new(Expert::new(seed)),
            }
        };
        let mut driver = match bookmark {
            Some(bookmark) => Driver::carry_on(bookmark.reopen(level, &level_mark), opening, bot),
            None => Driver::start(level, opening, bot)?,
        };
        if opening.tutorial {
            driver.prepare(Command::StartTutorial);
        }

        let mut scene = Scene::new();
        let (city, cast): (&City, _) = (driver.game(), Cast::new(&wings, &mut scene.graph));
        let effects = Effects::new(opening.seed, tuning.most_effects, tuning.most_touch_cues);
        let mut show = Show::new(wings, cast, supplies.art.clone(), effects);
        let camera = Camera::new(tuning, city, show.room(city).cloned());
        show.camera_heading = camera.heading();
        let scene = mount(scene, engine);
        Ok(Self {
            hud: Hud::new(&tuning, city),
            banners: Banners::default(),
            coach,
            signpost: Signpost::default(),
            belly: BellyView::default(),
            guide: Guide::new(city, &show, &words),
            chart: Chart::default(),
            overlay: city.state().paused.then_some(Overlay::Belly),
            driver,
            show,
            camera,
            tuning,
            words,
            drumming: Drumming::default(),
            held_through_struggle: false,
            last_catch: None,
            hover: None,
            last_tap: None,
            align_wait: Ticks::ZERO,
            veil: NIGHTFALL,
            change: SceneChange::None,
            has_news,
            level_mark,
            scene,
        })
    }

    pub fn city(&self) -> &City {
        self.driver.game()
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::of(self.city(), self.level_mark.clone(), self.coach.given().clone())
    }

    pub(super) fn portrait(&self, target: TargetId) -> String {
        self.show.portrait(self.city(), target)
    }

    /// How dark the picture is while the frog passes through a portal, from 0 to 1.
    pub(super) fn darkness(&self) -> f32 {
        let left = self.city().state().passage.0 as f32;
        let half = (self.city().level().tuning.portals.passage.ticks().0 / 2).max(1) as f32;
        if self.show.calm || left == 0.0 { 0.0 } else { 1.0 - (left / half - 1.0).abs() }
    }

    /// The camera's, the ground's and the profile's answers to an event. Nodes answer for themselves.
    fn answer(&mut self, event: &Event, steering: bool, outbox: &mut Outbox) {
        let level = self.driver.game().level();
        match *event {
            Event::Hurt { .. } if !self.show.calm => self.camera.shake(self.tuning.hurt_shake),
            Event::Swallow { target, .. } => {
                let spec = level.target(target);
                outbox.discoveries.extend(spec.map(|spec| spec.entry_name().to_owned()));
            }
            Event::MoveAccepted { to, redirected } if !steering => {
                let cue = Cue { picture: "fx/target", at: to, radius: 44.0, seconds: 0.7 };
                self.show.effects.cue(cue);
                if let Some(at) = self.last_tap.take().filter(|_| redirected) {
                    self.show.effects.cue(Cue { picture: "fx/blocked", at, radius: 34.0, ..cue });
                }
            }
            Event::Crossed { shift, .. } if self.change == SceneChange::None => {
                self.change = SceneChange::Shift(shift);
                self.camera.shift(shift);
                self.show.shift(shift);
            }
            Event::Visit(game) => outbox.visit = Some(game),
            Event::Travelled { through, .. } => {
                let leads = level.portal(through).map(|portal| portal.leads);
                let is_a_star = matches!(leads, Some(Leads::Starfall | Leads::FromStarfall));
                self.veil = if is_a_star { STARLIGHT } else { NIGHTFALL };
                self.change = SceneChange::Leaving;
            }
            Event::Achieved(_) | Event::PowerGained(_) => self.has_news = true,
            Event::Lesson(None) => outbox.has_finished_tutorial = true,
            _ => {}
        }
    }

    /// Moves the camera, and hands the scripts their news.
    fn advance_show(&mut self, events: Vec<Event>) {
        let (city, show) = (self.driver.game(), &mut self.show);
        let half = city.level().tuning.portals.passage.ticks().0 / 2;
        if self.change == SceneChange::Leaving && (show.calm || city.state().passage.0 <= half) {
            self.change = SceneChange::Cut;
            self.camera = Camera::new(self.tuning, city, show.room(city).cloned());
            show.effects.clear();
            show.lash = None;
        }
        let is_leaving = self.change == SceneChange::Leaving;
        // What happens in the Belly is kept for the scripts, to be acted out when it closes.
        let freezes = is_leaving || (city.state().paused && self.change == SceneChange::None);
        if freezes {
            self.camera.hold_still()
        } else {
            self.camera.follow(city)
        }
        if !std::mem::replace(&mut show.frozen, freezes) {
            show.events.clear();
        }
        show.events.extend(events);
        show.camera_heading = self.camera.heading();
        if !show.frozen {
            show.begin_tick(city);
        }
    }
}

impl Play for CityPlay {
    fn kind(&self) -> crate::shell::GameKind {
        crate::shell::GameKind::City
    }

    fn scene(&self) -> Handle<Scene> {
        self.scene
    }

    fn run(&self) -> &dyn Run {
        &self.driver
    }

    fn recall(&mut self, save: &Save, player: &ProfileId) {
        let lore = save.lore(player);
        if lore != Lore::default() && lore != self.city().state().lore {
            self.driver.prepare(Command::Recall(Box::new(lore)));
        }
        self.guide.milestones = save.milestones().iter().collect();
    }

    fn records(&mut self, save: &Save, player: &ProfileId) -> Option<Change> {
        let score = self.driver.game().score() as u64;
        (score > save.best_score(player)).then(|| Change::Score(player.clone(), score))
    }

    fn gesture(&mut self, gesture: Gesture, around: Surroundings) {
        self.obey(gesture, around);
    }

    fn step(&mut self, around: Surroundings, outbox: &mut Outbox) {
        let steering = self.steer(around);
        self.assist(around, steering);
        (self.show.calm, self.hover) = (around.comfort.reduce_motion, around.router.hover());
        let events = self.driver.step();
        events.iter().for_each(|event| self.answer(event, steering, outbox));

        let city = self.driver.game();
        outbox.log.extend(
            events.iter().flat_map(|event| log::lines(around.tick, city, &self.words, event)),
        );
        outbox.lore = std::mem::take(&mut self.has_news).then(|| city.state().lore.clone());
        outbox.sounds.append(&mut self.show.sounds);
        outbox
            .sounds
            .extend((!self.show.frozen && sky::is_thunder_due(city)).then_some(Effect::Thunder));
        sounds::answer(city, &events, steering, outbox);
        self.drumming.tick();
        self.belly.digestion.tick(&events);
        self.hud.tick(city, &events, &self.words, steering);
        self.coach.tick(city, &events, &self.show, self.tuning.help);
        self.signpost.tick(city, &events);
        self.banners.collect(city, &events, &self.show, &self.words, &mut self.guide);
        self.advance_show(events);
        if self.overlay.is_none() {
            let catch = self.show.lash.filter(|lash| lash.caught).and_then(|lash| lash.touching);
            let catch = catch.and_then(|id| self.city().level().target(id));
            let is_a_building = catch.is_some_and(|spec| spec.kind == Kind::Building);
            outbox.sounds.extend(self.banners.tick(&self.tuning, is_a_building));
        }
        if let Some(catch) = self.show.mouthful(self.driver.game()) {
            sounds::gulp(catch, outbox);
            if catch.kind == Kind::Building && !self.show.calm {
                self.camera.shake(self.tuning.building_shake);
            }
        }
    }

    fn restage(&mut self, graph: &mut Graph, stage: &mut Stage, viewport: Viewport) {
        let (city, show) = (self.driver.game(), &mut self.show);
        if show.frozen {
            return;
        }
        match std::mem::replace(&mut self.change, SceneChange::None) {
            SceneChange::Shift(by) => {
                show.cast.shift(by, graph);
                stage.shift(by);
            }
            SceneChange::Cut => show.cast.clear(graph),
            SceneChange::None | SceneChange::Leaving => {}
        }
        show.ambient = sky::ambient(city, show);
        show.cast.follow(city, &show.wings, &self.camera.steady_lens(viewport), graph);
    }

    fn coming_atlases(&self) -> Vec<usize> {
        picture::coming_atlases(self)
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

    fn summary(&self) -> Option<Summary> {
        Some(screens::summary(self))
    }

    fn soundscape(&self) -> Soundscape {
        sounds::soundscape(self.city(), &self.show)
    }

    fn lay_out(&self, screen: &mut Screen) {
        screens::lay_out(self, screen);
    }

    fn draw(&self, stage: &mut Stage, around: Surroundings, blend: f32) -> Mesh {
        picture::draw(self, stage, around, blend)
    }

    fn locate(&self, name: &str, around: Surroundings) -> Option<Vec2> {
        let (city, show, lens) =
            (self.city(), &self.show, self.camera.steady_lens(around.viewport));
        let named = around
            .graph
            .pair_iter()
            .filter(|(_, node)| node.name() == name && node.global_visibility());
        let mut shown = named.filter(|&(node, _)| {
            show.cast.targets.id(node).is_none_or(|id| city.is_present(id))
                && show.cast.portals.id(node).is_none_or(|id| show.can_be_entered(city, id))
        });
        shown.find_map(|(_, node)| {
            let pixel = lens.spot(silhouette(around.graph, node, &show.art).0)?.pixel;
            lens.frame().contains(pixel).then(|| pixel / around.viewport.scale())
        })
    }
}

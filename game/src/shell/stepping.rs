//! What the [`App`] does with an input, and with a tick.

use super::menus::Page;
use super::{Action, App, Destination, Outbox, Play, Pulse, Surroundings};
use crate::FrogCityFeast;
use crate::audio::Effect;
use crate::city::CityAction;
use crate::input::{Gesture, Input};
use crate::stage::Stage;
use crate::stage::motion::TICK_SECONDS;
use fyrox::engine::ApplicationLoopController;
use fyrox::scene::graph::GraphUpdateSwitches;
use std::cell::Cell;

impl App {
    pub fn input(&mut self, input: Input) {
        let is_a_press =
            matches!(input, Input::Down(..) | Input::KeyDown(_) | Input::ButtonDown(_));
        if input == Input::Suspend {
            self.suspend();
        }
        self.away &= !is_a_press;
        // A touch restarts the sound too, in case the system never says that the app is back.
        if let Some(mixer) = self.mixer.as_ref().filter(|_| is_a_press || input == Input::Resume) {
            mixer.set_paused(false);
        }
        let screen = self.screen();
        for gesture in self.router.route(input, &screen) {
            match gesture {
                Gesture::Act(Action::Menu(action)) => {
                    self.sounds.extend(self.menus.act(action, &mut self.keeper))
                }
                Gesture::Act(Action::Go(to)) => self.go(to),
                Gesture::Act(Action::Quit) => self.quitting = true,
                Gesture::Act(Action::ReportBug) => self.report_bug(),
                Gesture::Act(Action::Viewer(action)) => self.steer_viewer(action),
                // It may come from the pause, which would hold it up.
                Gesture::Act(Action::Arena(_) | Action::City(CityAction::EndGame)) => {
                    self.menus.close_all();
                    self.with_play(|play, around, _| play.gesture(gesture, around));
                }
                _ => drop(self.with_play(|play, around, _| play.gesture(gesture, around))),
            }
            if let Gesture::Act(action) = gesture
                && !matches!(action, Action::Menu(_) | Action::Quit)
                && !action.has_its_own_sound()
            {
                self.sounds.push(action.sound());
            }
        }
    }

    /// An iPad may close a suspended app without a word, so everything is written now.
    fn suspend(&mut self) {
        self.away = self.session.as_ref().is_some_and(|session| session.attended);
        self.mixer.iter().for_each(|mixer| mixer.set_paused(true));
        self.save_all();
    }

    /// Writes the save and the game in progress, and waits until they are on the disk.
    pub fn save_all(&mut self) {
        self.keep_game();
        self.keeper.store.flush();
    }

    pub(super) fn keep_game(&mut self) {
        if let (Some(session), Some(play)) = (&mut self.session, &self.play) {
            session.keep(play.as_ref(), &mut self.keeper);
        }
    }

    /// Plays one sixtieth of a second. The caller prints the log and gives the haptic pulses.
    pub fn tick(&mut self) -> (Vec<String>, Vec<Pulse>) {
        let (log, sounds) = (std::mem::take(&mut self.news), std::mem::take(&mut self.sounds));
        let mut outbox = Outbox { log, sounds, ..Outbox::default() };
        let warnings = self.keeper.store.warnings().len();
        self.keeper.store.poll();
        outbox
            .sounds
            .extend((self.keeper.store.warnings().len() > warnings).then_some(Effect::Warning));
        self.advance_fade();
        self.age_notice();
        self.menus.tick();
        self.router.tick();
        let waiting = self.waiting.iter_mut().map(|(_, session)| session);
        self.session
            .iter_mut()
            .chain(waiting)
            .for_each(|session| session.tick = session.tick.next());
        if !self.is_waiting() && self.follow_viewer() {
            self.step_game(&mut outbox);
        }
        let soundscape = self.play().map_or_else(|| self.menus.soundscape(), Play::soundscape);
        if let Some(mixer) = &mut self.mixer {
            mixer.tick(soundscape, &outbox.sounds, self.keeper.volumes());
        }
        outbox.pulses.retain(|_| self.keeper.comfort().haptics);
        self.heard = outbox.sounds;
        (outbox.log, outbox.pulses)
    }

    /// Whether the game stands still, under a menu or a fade or until the player is back.
    pub(super) fn is_waiting(&self) -> bool {
        self.away || self.fade.is_some() || self.menus.top().is_some()
    }

    fn step_game(&mut self, outbox: &mut Outbox) {
        self.with_play(|play, around, _| play.step(around, outbox));
        self.run_scripts();
        let (Some(session), Some(play)) = (&mut self.session, &mut self.play) else { return };
        session.record(play.as_mut(), outbox, &mut self.keeper);
        if !session.attended {
            return;
        }
        if let Some(game) = outbox.visit {
            self.go(Destination::Lobby(game));
        } else if play.run().finished() && play.summary().is_some() {
            let is_best =
                play.run().score() > 0.0 && play.run().score() as u64 >= self.keeper.best_score();
            outbox.sounds.push(if is_best { Effect::NewBest } else { Effect::GameEnd });
            self.menus.open(Page::Postcard { is_best });
        }
    }

    pub(super) fn with_play<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Play, Surroundings, &mut Stage) -> T,
    ) -> Option<T> {
        let (comfort, tick) = (self.keeper.comfort(), self.now());
        let play = self.play.as_deref_mut()?;
        let graph = &self.engine.scenes[play.scene()].graph;
        Some(work(
            play,
            Surroundings {
                graph,
                viewport: self.viewport,
                router: &self.router,
                keeper: &self.keeper,
                comfort,
                tick,
            },
            &mut self.stage,
        ))
    }

    pub(super) fn run_scripts(&mut self) {
        if let Some(play) = &mut self.play {
            let graph = &mut self.engine.scenes[play.scene()].graph;
            play.restage(graph, &mut self.stage, self.viewport);
        }
        // The rules do their own collision, so Fyrox's physics has nothing to do.
        let still = GraphUpdateSwitches { physics: false, physics2d: false, ..Default::default() };
        let plays = self.play.iter().chain(self.waiting.iter().map(|(city, _)| city));
        let switches = plays.map(|play| (play.scene(), still.clone())).collect();
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.swap_play_with_plugin();
        self.engine.pre_update(TICK_SECONDS, controller, &mut 0.0, switches);
        self.swap_play_with_plugin();
    }

    fn swap_play_with_plugin(&mut self) {
        let mut plugins = self.engine.plugins_mut().iter_mut();
        if let Some(plugin) = plugins.find_map(|plugin| plugin.cast_mut::<FrogCityFeast>()) {
            std::mem::swap(&mut plugin.play, &mut self.play);
        }
    }
}

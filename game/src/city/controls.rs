//! What each gesture and key does in the city.

use super::CityPlay;
use super::aim::Aim;
use super::effects::Cue;
use super::scripts::{Frog, Struggle, Tongue};
use super::show::stretch_to;
use crate::input::{Gesture, Key};
use crate::shell::{Action, Surroundings};
use crate::stage::Projection;
use crate::stage::motion::{TICK_SECONDS, approach, shortest_turn};
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use rules::city::{Activity, Command, Readiness};
use rules::profile::InputTiming;
use rules::{Game, Ticks, Vec2};

const WALKING_KEYS: [(Key, Key, Vec2); 4] = [
    (Key::W, Key::Up, Vec2::new(0.0, -1.0)),
    (Key::S, Key::Down, Vec2::new(0.0, 1.0)),
    (Key::A, Key::Left, Vec2::new(-1.0, 0.0)),
    (Key::D, Key::Right, Vec2::new(1.0, 0.0)),
];

impl CityPlay {
    pub(super) fn obey(&mut self, gesture: Gesture, around: Surroundings) {
        match gesture {
            Gesture::Act(Action::City(action)) => self.act(action),
            // Two thumbs that drum on a struggle are not a second finger.
            Gesture::Turn(_) if self.city().frog().activity.struggle().is_some() => {}
            Gesture::Act(_) => {}
            Gesture::Turn(pixels) => {
                let (at, size) = (self.city().frog().position, self.city().frog_tuning().radius);
                let cue = Cue { picture: "cues/turn", at, radius: 3.0 * size, seconds: 0.4 };
                self.show.effects.cue(cue);
                let sensitivity = around.comfort.camera_sensitivity;
                self.turn_camera(pixels * self.tuning.radians_per_pixel * sensitivity);
            }
            _ => {
                if let Some(command) = self.world_command(gesture, around) {
                    self.driver.command(command);
                }
            }
        }
    }

    /// Offers a gesture on the world to the script that it is meant for.
    fn world_command(&mut self, gesture: Gesture, around: Surroundings) -> Option<Command> {
        let (city, show) = (self.driver.game(), &mut self.show);
        let (lens, scale) = (self.camera.steady_lens(around.viewport), around.viewport.scale());
        if let Gesture::Touch(at) = gesture {
            show.effects.cue(Cue {
                picture: "fx/ripple",
                at: lens.ground_at(at * scale),
                radius: 46.0,
                seconds: 0.3,
            });
        }
        let node = |handle: Handle<Node>| &around.graph[handle];
        if city.frog().activity.struggle().is_some() {
            self.drumming.beat(gesture, &self.tuning);
            return Struggle::command(gesture);
        }
        if self.drumming.absorbs(gesture, &self.tuning) || self.held_through_struggle {
            return None;
        }
        let aim = Aim { city, show, graph: around.graph, lens };
        if let Gesture::Tap(at) = gesture
            && let Some(portal) = aim.portal_at(at * scale)
        {
            return Some(Command::Enter(portal));
        }
        if let Gesture::Key(Key::F) = gesture {
            return aim.nearest_portal().map(Command::Enter);
        }
        if let Gesture::Tap(at) = gesture
            && let Some(seen) = aim.target_near(at * scale, self.tuning.near_target * scale)
        {
            self.hud.say(self.words.hint(city, seen.target));
            return None;
        }
        let gesture = match gesture {
            Gesture::Reach(at) if aim.target_near(at * scale, 0.0).is_some() => {
                Gesture::DoubleTap(at)
            }
            gesture => gesture,
        };
        match (gesture, self.last_catch) {
            // The thing has gone, but this finger was on it: a lift after a slow tap, or a third tap.
            (Gesture::Tap(at), Some((shot, _))) if shot.distance(at) < self.tuning.same_spot => {
                return None;
            }
            (Gesture::DoubleTap(at), _) if aim.target_near(at * scale, 0.0).is_some() => {
                self.last_catch = Some((at, self.tuning.tap_rest.ticks()));
            }
            _ => {}
        }
        let point = match gesture {
            Gesture::Tap(at) => *self.last_tap.insert(lens.ground_at(at * scale)),
            Gesture::DoubleTap(at) => aim.point(at * scale),
            Gesture::Key(Key::Space) => keyboard_aim(&aim),
            _ => return None,
        };
        let frog = node(show.cast.frog).try_get_script::<Frog>()?;
        let tongue = node(show.cast.tongue).try_get_script::<Tongue>()?;
        frog.command(gesture, point).or(tongue.command(gesture, point))
    }

    /// Held keys walk and turn. Gives whether they are walking.
    pub(super) fn steer(&mut self, around: Surroundings) -> bool {
        let city = self.driver.game();
        if self.overlay.is_some() || city.finished() {
            return false;
        }
        let held = |key| around.router.is_held(key);
        let pressed =
            WALKING_KEYS.iter().filter(|&&(letter, arrow, _)| held(letter) || held(arrow));
        let way = pressed.fold(Vec2::ZERO, |sum, &(.., way)| sum + way).direction();
        let step = way.filter(|_| !city.frog().activity.is_busy()).map(|way| {
            city.frog().position + way.rotated(self.camera.aim(city)) * self.tuning.key_step
        });
        if let Some(step) = step {
            self.driver.command(Command::MoveTo(step));
        }
        let turn = f32::from(i8::from(held(Key::E)) - i8::from(held(Key::Q)));
        self.turn_camera(
            turn * self.tuning.key_turn_rate * TICK_SECONDS * around.comfort.camera_sensitivity,
        );
        way.is_some()
    }

    /// Applies the player's assists, as commands, so that a recording holds their effect.
    pub(super) fn assist(&mut self, around: Surroundings, steering: bool) {
        let (city, comfort) = (self.driver.game(), around.comfort);
        let (state, frog) = (city.state(), city.frog());
        let holding = comfort.input_timing == InputTiming::HoldAssist
            && frog.activity.struggle().is_some()
            && around.router.is_holding();
        // Keys walk relative to the camera, so aligning under them would lead round in circles.
        let aligning = comfort.camera_auto_align
            && self.align_wait.is_zero()
            && !steering
            && !state.paused
            && state.area.room.is_none()
            && matches!(frog.activity, Activity::Moving { .. });
        let swing = approach(
            0.0,
            shortest_turn(state.camera_heading, frog.heading),
            self.tuning.align_rate,
        );
        let commands = [
            (state.timing != comfort.input_timing, Command::Timing(comfort.input_timing)),
            (holding, Command::Hold),
            (aligning, Command::TurnCamera(swing)),
        ];
        commands
            .into_iter()
            .filter(|(due, _)| *due)
            .for_each(|(_, command)| self.driver.command(command));
        self.align_wait.count_down();
        if !around.router.is_holding() {
            self.last_catch =
                self.last_catch.and_then(|(at, left)| Some((at, Ticks(left.0.checked_sub(1)?))));
        }
        self.held_through_struggle =
            (holding || self.held_through_struggle) && around.router.is_holding();
    }

    pub(super) fn turn_camera(&mut self, radians: f32) {
        if radians != 0.0 && !self.camera.turn_indoors(radians) {
            self.driver.command(Command::TurnCamera(radians));
            self.coach.note_turning();
            self.align_wait = self.tuning.align_after.ticks();
        }
    }
}

/// The space bar has no pointer, so it takes the nearest thing in view: one in reach first, and of
/// those an edible one. With none, it shoots straight ahead.
fn keyboard_aim(aim: &Aim) -> Vec2 {
    let city = aim.city;
    let frog = city.frog();
    let in_view = aim.sightings().filter(|seen| aim.lens.frame().contains(seen.centre));
    let places = in_view.filter_map(|seen| {
        let is_far = stretch_to(city, seen.target) > 1.0;
        let drawbacks = (is_far, city.readiness(seen.target) != Readiness::Edible);
        Some((drawbacks, city.target(seen.target)?.1.position))
    });
    let best = places.min_by(|a, b| {
        a.0.cmp(&b.0).then(a.1.distance(frog.position).total_cmp(&b.1.distance(frog.position)))
    });
    best.map_or(
        frog.position + Vec2::from_heading(frog.heading) * (city.tongue_range() * 0.9),
        |(_, at)| at,
    )
}

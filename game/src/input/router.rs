use super::{Contact, Gesture, Input, Key, Pointer, Stick, focus};
use crate::shell::Action;
use crate::shell::kit::{Control, Handling, Highlights, Screen};
use rules::profile::InputTiming;
use rules::{Seconds, Tick, Vec2};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InputTuning {
    /// The longest wait from one tap's lift to the next one's landing.
    pub double_tap: Seconds,
    pub double_tap_distance: f32,
    pub relaxed_tap: Seconds,
    pub relaxed_tap_distance: f32,
    pub hold: Seconds,
    pub hold_drift: f32,
    /// How far outside a button a finger may slide and still press it.
    pub button_slack: f32,
    pub slider_slack: f32,
}

/// What a pointer turned out to be for. It is settled where the pointer lands.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// On the world, and a tap if it lifts alone.
    Tapping,
    /// On the world, with nothing more to do: it has double-tapped, or another finger joined it.
    Resting,
    Turning,
    Dragging,
    /// On the world, for the game to follow.
    Free,
    Pressing(Action),
    /// On the slider that this action stands for.
    Sliding(Action),
    /// In a list. `from` is the height at which it last moved a row. Until then it may press.
    Scrolling {
        from: f32,
        pressing: Option<Action>,
    },
    Ignored,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    role: Role,
    at: Vec2,
    landed_at: Vec2,
    landed: Tick,
}

#[derive(Clone)]
pub struct Router {
    tuning: InputTuning,
    pointers: BTreeMap<Pointer, Held>,
    keys: BTreeSet<Key>,
    last_key_was_a_button: bool,
    sticks: [Vec2; 2],
    now: Tick,
    last_tap: Option<(Vec2, Tick)>,
    /// Where and when a button last changed the screen.
    last_press: Option<(Vec2, Tick)>,
    focus: Option<Action>,
    hover: Option<Vec2>,
}

impl Router {
    pub fn new(tuning: InputTuning) -> Self {
        Self {
            tuning,
            pointers: BTreeMap::new(),
            keys: BTreeSet::new(),
            last_key_was_a_button: false,
            sticks: [Vec2::ZERO; 2],
            now: Tick(0),
            last_tap: None,
            last_press: None,
            focus: None,
            hover: None,
        }
    }

    /// Time is counted in ticks, so that an input file means the same at any speed.
    pub fn tick(&mut self) {
        self.now = self.now.next();
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    /// Whether the last key came from a gamepad.
    pub fn last_key_was_a_button(&self) -> bool {
        self.last_key_was_a_button
    }

    pub fn stick(&self, stick: Stick) -> Vec2 {
        self.sticks[stick as usize]
    }

    /// Whether a finger rests on the world, or the space bar is down.
    pub fn is_holding(&self) -> bool {
        let on_world =
            |held: &Held| matches!(held.role, Role::Tapping | Role::Resting | Role::Turning);
        self.is_held(Key::Space) || self.pointers.values().any(on_world)
    }

    pub fn is_dragging(&self) -> bool {
        self.pointers.values().any(|held| held.role == Role::Dragging)
    }

    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        let free = self.pointers.iter().filter(|(_, held)| held.role == Role::Free);
        free.map(|(&pointer, held)| Contact { pointer, landed_at: held.landed_at, at: held.at })
    }

    /// Where the mouse is, unless a finger has been used since it last moved.
    pub fn hover(&self) -> Option<Vec2> {
        self.hover
    }

    pub fn highlights(&self) -> Highlights {
        let pressed = self.pointers.values().filter_map(|held| match held.role {
            Role::Pressing(action) | Role::Sliding(action) => Some(action),
            Role::Scrolling { pressing, .. } => pressing,
            _ => None,
        });
        Highlights { pressed: pressed.collect(), focused: self.focus }
    }

    /// Forgets every finger and key, so that nothing stays held while the game is away.
    pub fn let_go(&mut self) {
        self.pointers.clear();
        self.keys.clear();
        self.sticks = [Vec2::ZERO; 2];
        self.last_tap = None;
    }

    /// What `input` means on `screen`.
    pub fn route(&mut self, input: Input, screen: &Screen) -> Vec<Gesture> {
        if let Input::Down(pointer, at) | Input::Move(pointer, at) = input {
            self.hover =
                Some(at).filter(|at| at.is_finite() && !matches!(pointer, Pointer::Finger(_)));
        }
        match input {
            Input::Down(pointer, at) if at.is_finite() => return self.land(pointer, at, screen),
            Input::Move(pointer, at) if at.is_finite() => return self.slide(pointer, at, screen),
            Input::Up(pointer) => return self.lift(pointer, screen),
            Input::Cancel(pointer) => {
                self.pointers.remove(&pointer);
                self.last_press = None;
            }
            Input::KeyDown(key) | Input::ButtonDown(key) if self.keys.insert(key) => {
                self.last_key_was_a_button = matches!(input, Input::ButtonDown(_));
                return focus::press(key, &mut self.focus, screen).into_iter().collect();
            }
            Input::KeyUp(key) => drop(self.keys.remove(&key)),
            Input::Wheel(notches) if notches != 0 && screen.handling() == Handling::Fingers => {
                return vec![Gesture::Scroll(notches)];
            }
            Input::Wheel(notches) => return scroll(screen, notches as isize),
            Input::Text(letter) => {
                return screen
                    .typing()
                    .map(|typed| Gesture::Act(typed(letter)))
                    .into_iter()
                    .collect();
            }
            Input::Tilt(stick, to) if to.is_finite() => self.sticks[stick as usize] = to,
            Input::Suspend => self.let_go(),
            Input::Down(..)
            | Input::Move(..)
            | Input::Tilt(..)
            | Input::KeyDown(_)
            | Input::ButtonDown(_)
            | Input::Resume => {}
        }
        Vec::new()
    }

    fn land(&mut self, pointer: Pointer, at: Vec2, screen: &Screen) -> Vec<Gesture> {
        self.pointers.remove(&pointer);
        self.focus = None;
        let control = screen.controls().find(|control| control.rect.contains(at));
        let pressing = control.filter(|control| control.enabled).map(|control| control.action);
        let mut gestures = Vec::new();
        let is_free = screen.handling() == Handling::Fingers && control.is_none();
        let role = if pointer == Pointer::MouseRight && !is_free {
            Role::Turning
        } else if self.follows(
            self.last_press,
            at,
            self.tuning.double_tap,
            self.tuning.double_tap_distance,
        ) {
            // This game teaches double taps, and the second is not meant for what the first uncovered.
            Role::Ignored
        } else if let Some((control, slide)) =
            control.and_then(|control| Some((control, control.slide?)))
        {
            // A touch on its label must not throw the knob to that end.
            let on_track = slide.track.grown(self.tuning.slider_slack).contains(at);
            gestures.extend(on_track.then(|| Gesture::Act(slide.at(at.x))));
            if on_track { Role::Sliding(control.action) } else { Role::Ignored }
        } else if screen.list().is_some_and(|list| list.rect.contains(at)) {
            Role::Scrolling { from: at.y, pressing }
        } else if control.is_some() || screen.is_modal() {
            pressing.map_or(Role::Ignored, Role::Pressing)
        } else if is_free {
            gestures.push(Gesture::Land(Contact { pointer, landed_at: at, at }));
            Role::Free
        } else if screen.handling() == Handling::Drags {
            let is_first = !self.is_dragging();
            gestures.push(Gesture::Touch(at));
            gestures.extend(is_first.then_some(Gesture::Grab(at)));
            if is_first { Role::Dragging } else { Role::Ignored }
        } else {
            gestures.push(Gesture::Touch(at));
            self.land_on_world(at, screen.comfort.input_timing, &mut gestures)
        };
        self.pointers.insert(pointer, Held { role, at, landed_at: at, landed: self.now });
        gestures
    }

    fn land_on_world(
        &mut self,
        at: Vec2,
        timing: InputTiming,
        gestures: &mut Vec<Gesture>,
    ) -> Role {
        let mut joined = false;
        for (&pointer, held) in &mut self.pointers {
            // Turning with the right button leaves the left one free to click.
            if matches!(held.role, Role::Tapping | Role::Resting | Role::Turning)
                && pointer != Pointer::MouseRight
            {
                (held.role, joined) = (Role::Resting, true);
            }
        }
        let last_tap = self.last_tap.take();
        let follows = |wait, distance| self.follows(last_tap, at, wait, distance);
        if joined {
            return Role::Turning;
        }
        if follows(self.tuning.double_tap, self.tuning.double_tap_distance) {
            gestures.push(Gesture::DoubleTap(at));
            return Role::Resting;
        }
        if timing == InputTiming::Relaxed
            && follows(self.tuning.relaxed_tap, self.tuning.relaxed_tap_distance)
        {
            gestures.push(Gesture::Reach(at));
        }
        Role::Tapping
    }

    /// Whether a landing at `at` is soon enough after an earlier lift, and near enough to it.
    fn follows(
        &self,
        earlier: Option<(Vec2, Tick)>,
        at: Vec2,
        wait: Seconds,
        distance: f32,
    ) -> bool {
        earlier.is_some_and(|(place, lifted)| {
            self.now <= lifted + wait.ticks() && place.distance(at) <= distance
        })
    }

    fn slide(&mut self, pointer: Pointer, at: Vec2, screen: &Screen) -> Vec<Gesture> {
        let Some(held) = self.pointers.get_mut(&pointer) else { return Vec::new() };
        let before = std::mem::replace(&mut held.at, at);
        match (held.role, screen.list()) {
            (Role::Turning, _) if !screen.is_modal() => vec![Gesture::Turn(at.x - before.x)],
            (Role::Dragging, _) if !screen.is_modal() => vec![Gesture::Drag(at)],
            (Role::Sliding(action), _) => {
                let slide = screen
                    .controls()
                    .find(|control| control.action == action)
                    .and_then(|control| control.slide);
                slide.map(|slide| Gesture::Act(slide.at(at.x))).into_iter().collect()
            }
            (Role::Scrolling { from, .. }, Some(list)) => {
                let rows = ((from - at.y) / list.row_height).round();
                if rows != 0.0 {
                    held.role =
                        Role::Scrolling { from: from - rows * list.row_height, pressing: None };
                }
                scroll(screen, rows as isize)
            }
            _ => Vec::new(),
        }
    }

    fn lift(&mut self, pointer: Pointer, screen: &Screen) -> Vec<Gesture> {
        let Some(Held { role, at, landed_at, landed }) = self.pointers.remove(&pointer) else {
            return Vec::new();
        };
        match role {
            Role::Dragging if !screen.is_modal() => vec![Gesture::Drop(at)],
            Role::Free if !screen.is_modal() => {
                vec![Gesture::Lift(Contact { pointer, landed_at, at })]
            }
            Role::Tapping if !screen.is_modal() => {
                self.last_tap = Some((at, self.now));
                let held = screen.comfort.input_timing == InputTiming::HoldAssist
                    && self.now >= landed + self.tuning.hold.ticks()
                    && landed_at.distance(at) <= self.tuning.hold_drift;
                held.then_some(Gesture::Reach(at)).into_iter().chain([Gesture::Tap(at)]).collect()
            }
            // The screen may have changed under the finger, so the control is looked up again.
            Role::Pressing(action) | Role::Scrolling { pressing: Some(action), .. } => {
                let near =
                    |control: &&Control| control.rect.grown(self.tuning.button_slack).contains(at);
                let pressed = screen
                    .controls()
                    .filter(near)
                    .any(|control| control.action == action && control.enabled);
                self.last_press =
                    (pressed && action.changes_the_screen()).then_some((at, self.now));
                pressed.then_some(Gesture::Act(action)).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }
}

fn scroll(screen: &Screen, rows: isize) -> Vec<Gesture> {
    screen.list().and_then(|list| list.scrolled(rows)).map(Gesture::Act).into_iter().collect()
}

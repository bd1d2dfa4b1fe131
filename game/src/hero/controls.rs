//! Fingers, keys, mouse and gamepad, to commands.
//!
//! What is held is worked out afresh each tick from what the router says is down, so no control
//! can stay held after its finger has gone.

use super::feel::Feel;
use crate::input::{Contact, Gesture, Key, Pointer, Router, Stick};
use crate::shell::Viewport;
use crate::shell::kit::Cut;
use rules::hero::{Aim, Command};
use rules::profile::Accessibility;
use rules::{Rect, Vec2};
use std::collections::BTreeMap;

const JUMP_KEYS: [Key; 3] = [Key::Space, Key::W, Key::Up];
/// How far outside its picture a thumb still finds a button.
const BUTTON_SLACK: f32 = 22.0;

/// What the player used last, which decides what the screen shows of the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Desk,
    Gamepad,
}

/// Where the touch controls are, in reference pixels.
#[derive(Clone, Copy, Debug)]
pub struct Thumbs {
    pub jump: Rect,
    pub swap: Rect,
    /// Where the stick is shown until a thumb puts it somewhere.
    pub stick: Vec2,
    /// Where the first arena shows how to aim.
    pub aim: Vec2,
}

impl Thumbs {
    pub fn new(viewport: Viewport, comfort: Accessibility) -> Self {
        let (safe, size) = (viewport.safe(), if comfort.larger_text { 1.15 } else { 1.0 });
        let (near, far, inward) = if comfort.left_handed {
            (safe.min.x, safe.max.x, 1.0)
        } else {
            (safe.max.x, safe.min.x, -1.0)
        };
        let at = |side: f32, across: f32, up: f32| {
            Vec2::new(side + across * inward * size, safe.max.y - up * size)
        };
        Self {
            jump: Rect::from_centre(at(near, 92.0, 88.0), Vec2::splat(140.0 * size)),
            swap: Rect::from_centre(at(near, 60.0, 252.0), Vec2::splat(92.0 * size)),
            stick: at(far, -140.0, 110.0),
            aim: at(near, 380.0, 170.0),
        }
    }
}

/// What a pointer is for. It is settled where the pointer lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// It steers from `middle`, which is wherever the thumb landed.
    Stick {
        middle: Vec2,
        at: Vec2,
    },
    Jump,
    Swap,
    Aim {
        from: Vec2,
        at: Vec2,
        has_aimed: bool,
    },
    /// The mouse aims from the hero to itself.
    Point,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Held {
    run: i8,
    jump: bool,
    duck: bool,
    aim: Option<Aim>,
}

#[derive(Debug)]
pub struct Controls {
    feel: Feel,
    pub device: Device,
    grips: BTreeMap<Pointer, Grip>,
    /// What the rules were last told. A game that is taken up may have been left holding anything.
    told: Option<Held>,
    /// A press that is over within one tick still counts.
    has_pressed_jump: bool,
    has_pressed_a_key: bool,
    mouse: Option<Vec2>,
}

impl Controls {
    pub fn new(feel: Feel) -> Self {
        Self {
            feel,
            device: Device::Touch,
            grips: BTreeMap::new(),
            told: None,
            has_pressed_jump: false,
            has_pressed_a_key: false,
            mouse: None,
        }
    }

    pub fn grips(&self) -> impl Iterator<Item = Grip> {
        self.grips.values().copied()
    }

    /// The aim that a click would take. `hand` is where he throws from, on the screen.
    pub fn hover(&self, hand: Vec2) -> Option<Aim> {
        self.mouse.filter(|_| self.device == Device::Desk).map(|at| Aim::towards(at - hand))
    }

    /// The commands that a gesture gives at once.
    pub fn obey(
        &mut self,
        gesture: Gesture,
        hand: Vec2,
        viewport: Viewport,
        comfort: Accessibility,
    ) -> Vec<Command> {
        match gesture {
            Gesture::Land(contact) => {
                let grip = self.grip_for(contact, viewport, comfort);
                self.grips.insert(contact.pointer, grip);
                self.device = if let Pointer::Finger(_) = contact.pointer {
                    Device::Touch
                } else {
                    Device::Desk
                };
                self.has_pressed_jump |= grip == Grip::Jump;
                (grip == Grip::Swap).then_some(Command::Swap).into_iter().collect()
            }
            Gesture::Lift(Contact { pointer, at, .. }) => {
                let aim = match self.grips.remove(&pointer) {
                    Some(Grip::Point) => Some(Aim::towards(at - hand)),
                    Some(Grip::Aim { from, has_aimed, .. }) => match self.dragged(from, at) {
                        None if has_aimed => return Vec::new(),
                        aim => aim,
                    },
                    _ => return Vec::new(),
                };
                self.told.iter_mut().for_each(|told| told.aim = aim);
                vec![Command::Aim(aim), Command::Throw]
            }
            Gesture::Key(key) => {
                self.has_pressed_a_key = true;
                self.has_pressed_jump |= JUMP_KEYS.contains(&key);
                match key {
                    Key::Q | Key::E => vec![Command::Swap],
                    Key::F => vec![Command::Throw],
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }

    fn grip_for(
        &self,
        Contact { pointer, at, .. }: Contact,
        viewport: Viewport,
        comfort: Accessibility,
    ) -> Grip {
        let (thumbs, mut window) = (Thumbs::new(viewport, comfort), viewport.whole());
        let width = window.size().x * self.feel.touch.stick_share;
        let stick_side =
            if comfort.left_handed { window.cut_right(width) } else { window.cut_left(width) };
        let is_steering = self.grips().any(|grip| matches!(grip, Grip::Stick { .. }));
        match pointer {
            Pointer::Mouse => Grip::Point,
            Pointer::MouseRight => Grip::Swap,
            _ if thumbs.jump.grown(BUTTON_SLACK).contains(at) => Grip::Jump,
            _ if thumbs.swap.grown(BUTTON_SLACK).contains(at) => Grip::Swap,
            _ if stick_side.contains(at) && !is_steering => Grip::Stick { middle: at, at },
            _ => Grip::Aim { from: at, at, has_aimed: false },
        }
    }

    fn dragged(&self, from: Vec2, to: Vec2) -> Option<Aim> {
        (from.distance(to) > self.feel.touch.aim_slack).then(|| Aim::towards(to - from))
    }

    /// The commands for whatever is held differently now.
    pub fn changes(&mut self, router: &Router, hand: Vec2) -> Vec<Command> {
        let mut held = self.on_the_desk(router);
        self.follow_the_fingers(router, hand, &mut held);
        let is_new_press = std::mem::take(&mut self.has_pressed_jump);
        held.jump |= is_new_press;
        let told = self.told.replace(held);
        let differs = |part: fn(&Held) -> Command| {
            Some(part(&held)).filter(|&it| told.as_ref().map(part) != Some(it))
        };
        // A second press between two ticks needs the first let go.
        let again = told
            .filter(|told| told.jump && is_new_press)
            .map(|_| [Command::Jump(false), Command::Jump(true)]);
        let parts: [fn(&Held) -> Command; 4] = [
            |held| Command::Run(held.run),
            |held| Command::Duck(held.duck),
            |held| Command::Jump(held.jump),
            |held| Command::Aim(held.aim),
        ];
        parts.into_iter().filter_map(differs).chain(again.into_iter().flatten()).collect()
    }

    /// What the keys and the gamepad hold.
    fn on_the_desk(&mut self, router: &Router) -> Held {
        let [left, right] = [Stick::Left, Stick::Right].map(|stick| router.stick(stick));
        let slack = self.feel.pad_slack;
        if std::mem::take(&mut self.has_pressed_a_key) {
            self.device =
                if router.last_key_was_a_button() { Device::Gamepad } else { Device::Desk };
        }
        if left.length().max(right.length()) > slack {
            self.device = Device::Gamepad;
        }
        if std::mem::replace(&mut self.mouse, router.hover()) != self.mouse && self.mouse.is_some()
        {
            self.device = Device::Desk;
        }
        let any = |keys: &[Key]| keys.iter().any(|&key| router.is_held(key));
        let keys = i8::from(any(&[Key::D, Key::Right])) - i8::from(any(&[Key::A, Key::Left]));
        Held {
            run: if keys == 0 { run(left.x, slack, 0.85) } else { 100 * keys },
            jump: any(&JUMP_KEYS),
            duck: any(&[Key::S, Key::Down]) || left.y > 0.75,
            aim: (right.length() > slack).then(|| Aim::towards(right)),
        }
    }

    fn follow_the_fingers(&mut self, router: &Router, hand: Vec2, held: &mut Held) {
        let (feel, mut before) = (self.feel.touch, std::mem::take(&mut self.grips));
        for Contact { pointer, at, .. } in router.contacts() {
            let Some(mut grip) = before.remove(&pointer) else { continue };
            match grip {
                Grip::Stick { middle, .. } => {
                    // Each axis by itself, so that a long run does not use up the room to flick.
                    let middle =
                        Rect::from_centre(at, Vec2::splat(2.0 * feel.stick_reach)).nearest(middle);
                    let push = at - middle;
                    held.run = run(push.x, feel.stick_slack, feel.stick_run);
                    held.jump |= push.y < -feel.stick_flick;
                    held.duck |= push.y > feel.stick_flick;
                    grip = Grip::Stick { middle, at };
                }
                Grip::Aim { from, has_aimed, .. } => {
                    let aim = self.dragged(from, at);
                    held.aim = aim.or(held.aim);
                    grip = Grip::Aim { from, at, has_aimed: has_aimed || aim.is_some() };
                }
                Grip::Point => held.aim = Some(Aim::towards(at - hand)),
                Grip::Jump => held.jump = true,
                Grip::Swap => {}
            }
            self.grips.insert(pointer, grip);
        }
    }
}

/// In steps of ten, so that a trembling thumb does not fill a recording.
fn run(push: f32, slack: f32, full: f32) -> i8 {
    let share = ((push.abs() - slack) / (full - slack)).clamp(0.0, 1.0);
    ((share * 10.0).ceil().copysign(push) as i8) * 10
}

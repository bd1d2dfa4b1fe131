//! Gamepads, on a desktop. A stick is a [`Stick`], and a button is the key that does the same job.

use crate::input::{Input, Key, Stick};
use gilrs::{Axis, Button, Event, EventType, Gilrs};
use rules::Vec2;

/// Every gamepad that is plugged in, now or later.
pub struct Gamepads {
    /// With no access to the system's devices the game goes on without them.
    devices: Option<Gilrs>,
    hands: Hands,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { devices: Gilrs::new().ok(), hands: Hands::default() }
    }

    /// All that has happened since the last call.
    pub fn inputs(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        while let Some(Event { event, .. }) = self.devices.as_mut().and_then(Gilrs::next_event) {
            match event {
                EventType::ButtonPressed(button, _) => inputs.extend(self.hands.press(button)),
                EventType::ButtonReleased(button, _) => inputs.extend(self.hands.release(button)),
                EventType::AxisChanged(axis, value, _) => {
                    inputs.extend(self.hands.tilt(axis, value))
                }
                EventType::Disconnected => inputs.extend(self.hands.let_go()),
                _ => {}
            }
        }
        inputs
    }
}

/// What the gamepads hold.
#[derive(Default)]
struct Hands {
    sticks: [Vec2; 2],
    keys: Vec<Key>,
}

impl Hands {
    fn press(&mut self, button: Button) -> Option<Input> {
        let key = key_for(button)?;
        self.keys.push(key);
        Some(Input::ButtonDown(key))
    }

    fn release(&mut self, button: Button) -> Option<Input> {
        let key = key_for(button)?;
        self.keys.retain(|&held| held != key);
        Some(Input::KeyUp(key))
    }

    /// A gamepad's +y is away from the player, and the game's is toward them.
    fn tilt(&mut self, axis: Axis, value: f32) -> Option<Input> {
        let stick = match axis {
            Axis::LeftStickX | Axis::LeftStickY => Stick::Left,
            Axis::RightStickX | Axis::RightStickY => Stick::Right,
            _ => return None,
        };
        let at = &mut self.sticks[stick as usize];
        match axis {
            Axis::LeftStickX | Axis::RightStickX => at.x = value,
            _ => at.y = -value,
        }
        Some(Input::Tilt(stick, *at))
    }

    fn let_go(&mut self) -> impl Iterator<Item = Input> + use<> {
        let centred = [Stick::Left, Stick::Right].map(|stick| Input::Tilt(stick, Vec2::ZERO));
        std::mem::take(self).keys.into_iter().map(Input::KeyUp).chain(centred)
    }
}

fn key_for(button: Button) -> Option<Key> {
    Some(match button {
        Button::South | Button::LeftTrigger | Button::LeftTrigger2 => Key::Space,
        Button::RightTrigger | Button::RightTrigger2 => Key::F,
        Button::West => Key::Q,
        // Between them these two reach every button over any of the games.
        Button::Select => Key::Tab,
        Button::North => Key::Enter,
        Button::Start | Button::East => Key::Escape,
        Button::DPadUp => Key::Up,
        Button::DPadDown => Key::Down,
        Button::DPadLeft => Key::Left,
        Button::DPadRight => Key::Right,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_pushed_away_is_up_the_screen() {
        let mut hands = Hands::default();
        hands.tilt(Axis::RightStickX, 0.5);
        assert_eq!(
            hands.tilt(Axis::RightStickY, 1.0),
            Some(Input::Tilt(Stick::Right, Vec2::new(0.5, -1.0)))
        );
    }

    #[test]
    fn a_gamepad_that_is_unplugged_lets_go_of_everything() {
        let mut hands = Hands::default();
        hands.press(Button::South);
        hands.tilt(Axis::LeftStickX, 1.0);
        let inputs: Vec<_> = hands.let_go().collect();
        assert!(inputs.contains(&Input::KeyUp(Key::Space)));
        assert!(inputs.contains(&Input::Tilt(Stick::Left, Vec2::ZERO)));
    }
}

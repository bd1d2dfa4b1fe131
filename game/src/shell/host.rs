//! What a desktop's window and a tablet's have in common: the clock, and what their events mean.

use super::{App, DisplayError, Pulse};
use crate::input::{Input, Key, Pointer};
use fyrox::dpi::PhysicalPosition;
use fyrox::event::{ElementState, Ime, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use fyrox::keyboard::PhysicalKey;
use rules::{TICKS_PER_SECOND, Vec2};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall the game slows down, and does not race to catch up.
const MOST_LAG: Duration = Duration::from_millis(250);
const TOUCHPAD_PIXELS_PER_NOTCH: f64 = 60.0;

pub struct Host {
    last_frame: Instant,
    /// Time that has passed and has not been ticked yet.
    lag: Duration,
    /// How long each frame counts for, if the clock is not to be asked.
    fixed_frame: Option<Duration>,
    mouse: Vec2,
    /// The part of a notch that a touchpad has scrolled.
    wheel: f64,
    typing: bool,
    focused: bool,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            last_frame: Instant::now(),
            lag: Duration::ZERO,
            fixed_frame: None,
            mouse: Vec2::ZERO,
            wheel: 0.0,
            typing: false,
            focused: false,
        }
    }
}

impl Host {
    pub fn with_fixed_frame(fixed_frame: Option<Duration>) -> Self {
        Self { fixed_frame, ..Self::default() }
    }

    /// The time since the last frame is not the game's.
    pub fn restart_clock(&mut self) {
        self.last_frame = Instant::now();
    }

    pub fn last_frame(&self) -> Instant {
        self.last_frame
    }

    pub fn has_focus(&self) -> bool {
        self.focused
    }

    /// Plays the ticks that are due, and draws. Gives their log lines and haptic pulses.
    pub fn frame(&mut self, app: &mut App) -> Result<(Vec<String>, Vec<Pulse>), DisplayError> {
        app.guarded(|app| self.play_and_draw(app))
    }

    fn play_and_draw(&mut self, app: &mut App) -> Result<(Vec<String>, Vec<Pulse>), DisplayError> {
        let now = Instant::now();
        let frame = now - std::mem::replace(&mut self.last_frame, now);
        self.lag += self.fixed_frame.unwrap_or(frame.min(MOST_LAG)).mul_f32(app.speed());
        let ticks = self.lag.div_duration_f32(TICK) as u32;
        let mut told = (Vec::new(), Vec::new());
        while self.lag >= TICK {
            self.lag -= TICK;
            if self.lag < TICK {
                app.remember_places();
            }
            let (log, pulses) = app.tick();
            told.0.extend(log);
            told.1.extend(pulses);
        }
        app.note_frame(frame, now.elapsed(), ticks);
        // An input method, and on a tablet the system's keyboard, is wanted only for a name.
        let typing = app.is_typing();
        if std::mem::replace(&mut self.typing, typing) != typing {
            app.window()?.set_ime_allowed(typing);
        }
        app.draw(self.lag.div_duration_f32(TICK))?;
        Ok(told)
    }

    /// Gives the app whatever input an event holds.
    pub fn hear(&mut self, app: &mut App, event: WindowEvent) {
        for input in self.inputs(app, event) {
            app.guarded(|app| app.input(input));
        }
    }

    fn inputs(&mut self, app: &App, event: WindowEvent) -> Vec<Input> {
        let scale = app.viewport().scale();
        let point = |at: PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) / scale;
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = point(position);
                [Pointer::Mouse, Pointer::MouseRight]
                    .map(|button| Input::Move(button, self.mouse))
                    .into()
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let pointer = match button {
                    MouseButton::Left => Pointer::Mouse,
                    MouseButton::Right => Pointer::MouseRight,
                    _ => return Vec::new(),
                };
                vec![if state.is_pressed() {
                    Input::Down(pointer, self.mouse)
                } else {
                    Input::Up(pointer)
                }]
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / TOUCHPAD_PIXELS_PER_NOTCH,
                };
                let notches = self.wheel.trunc();
                self.wheel -= notches;
                vec![Input::Wheel(notches as i32)]
            }
            WindowEvent::Touch(touch) => {
                let (finger, at) = (Pointer::Finger(touch.id), point(touch.location));
                match touch.phase {
                    TouchPhase::Started => vec![Input::Down(finger, at)],
                    TouchPhase::Moved => vec![Input::Move(finger, at)],
                    TouchPhase::Ended => vec![Input::Move(finger, at), Input::Up(finger)],
                    TouchPhase::Cancelled => vec![Input::Cancel(finger)],
                }
            }
            // On gaining the focus, winit reports the keys that are already down as pressed.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let key = match event.physical_key {
                    PhysicalKey::Code(code) => Key::from_code(code),
                    // A tablet's own keyboard has no keys, and types its Return.
                    PhysicalKey::Unidentified(_) => {
                        (event.text.as_deref() == Some("\n")).then_some(Key::Enter)
                    }
                };
                let input = match event.state {
                    ElementState::Pressed => Input::KeyDown,
                    ElementState::Released => Input::KeyUp,
                };
                // Asked before the key acts, or the space that opens a name would be typed into it.
                let typing = event.state.is_pressed() && app.is_typing();
                let typed = event.text.iter().flat_map(|text| text.chars()).filter(|_| typing);
                key.map(input).into_iter().chain(typed.map(Input::Text)).collect()
            }
            WindowEvent::Ime(Ime::Commit(text)) => text.chars().map(Input::Text).collect(),
            // A new window is told that it has no focus, which is not the player leaving.
            WindowEvent::Focused(focused)
                if std::mem::replace(&mut self.focused, focused) != focused =>
            {
                vec![if focused { Input::Resume } else { Input::Suspend }]
            }
            _ => Vec::new(),
        }
    }
}

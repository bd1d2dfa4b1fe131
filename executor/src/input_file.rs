//! QA's input files: steps that go through the touch router, as a finger's would.

use game::assets::BadInput;
use game::input::{Input, Key, Pointer, Stick};
use game::shell::App;
use rules::Vec2;
use serde::Deserialize;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// The finger that taps. Files number their own fingers from 0, so this one is out of their way.
const TAPPING_FINGER: Pointer = Pointer::Finger(u64::MAX);
/// From one tap's lift to the next one's landing, in a double tap.
const DOUBLE_TAP_GAP: u64 = 4;

/// Points are window pixels. A name is a visible button's label or a node on the screen.
#[derive(Clone, Debug, Deserialize)]
enum Step {
    Wait(u64),
    Tap(String),
    DoubleTap(String),
    TapAt(f32, f32),
    Down(u64, f32, f32),
    Move(u64, f32, f32),
    Up(u64),
    Cancel(u64),
    Key(String),
    KeyDown(String),
    ButtonDown(String),
    KeyUp(String),
    Type(String),
    /// Notches of the mouse wheel, toward the player.
    Scroll(i32),
    /// A gamepad's stick, from -1 to 1 each way.
    Tilt(Stick, f32, f32),
    Suspend,
    Resume,
    Shot(PathBuf),
}

/// What a step comes down to.
enum Beat {
    Ticks(u64),
    Send(Input),
    /// Looked up only when it is due, since the thing may be moving.
    LandOn(String),
    Shot(PathBuf),
}

/// What the run has to do next.
pub enum Next {
    Tick,
    Shot(PathBuf),
    Done,
}

pub struct InputFile {
    file: PathBuf,
    /// Each with the number of the step that it came from.
    beats: VecDeque<(usize, Beat)>,
}

impl InputFile {
    pub fn read(file: &Path, app: &App) -> Result<Self, BadInput> {
        let bytes = app.supplies().library.files.read_named(file)?;
        let steps: Vec<Step> =
            rules::ron_text::parse(&bytes).map_err(|error| BadInput::new(file, error))?;
        let mut beats = VecDeque::new();
        for (step, number) in steps.into_iter().zip(1..) {
            let of_step = step
                .beats(app.viewport().scale())
                .map_err(|cause| BadInput::new(file, format!("step {number}: {cause}")))?;
            beats.extend(of_step.into_iter().map(|beat| (number, beat)));
        }
        Ok(Self { file: file.to_owned(), beats })
    }

    pub fn shots(&self) -> impl Iterator<Item = &Path> {
        self.beats.iter().filter_map(|(_, beat)| match beat {
            Beat::Shot(file) => Some(file.as_path()),
            _ => None,
        })
    }

    /// Sends the inputs that are due.
    pub fn advance(&mut self, app: &mut App) -> Result<Next, BadInput> {
        while let Some((number, beat)) = self.beats.pop_front() {
            match beat {
                Beat::Ticks(0) => {}
                Beat::Ticks(left) => {
                    self.beats.push_front((number, Beat::Ticks(left - 1)));
                    return Ok(Next::Tick);
                }
                Beat::Send(input) => app.input(input),
                Beat::LandOn(name) => {
                    let missing = || {
                        BadInput::new(
                            &self.file,
                            format!(
                                "step {number}: no button or node named \"{name}\" is on the screen"
                            ),
                        )
                    };
                    let at = app.locate(&name).ok_or_else(missing)?;
                    // A tap by name is meant, however soon it follows one that changed the screen.
                    app.input(Input::Cancel(TAPPING_FINGER));
                    app.input(Input::Down(TAPPING_FINGER, at));
                }
                Beat::Shot(file) => return Ok(Next::Shot(file)),
            }
        }
        Ok(Next::Done)
    }
}

impl Step {
    /// Every step that sends something ends with a tick, in which the game answers it.
    fn beats(self, scale: f32) -> Result<Vec<Beat>, String> {
        let point = |x, y| {
            Some(Vec2::new(x, y) / scale)
                .filter(|point| point.is_finite())
                .ok_or("a point has to be two finite numbers")
        };
        let key = |name: &str| {
            name.parse::<Key>().map_err(|_| {
                format!("there is no key named \"{name}\"; there are {}", Key::names().join(", "))
            })
        };
        let (send, tick) = (Beat::Send, || Beat::Ticks(1));
        let lift = || send(Input::Up(TAPPING_FINGER));
        Ok(match self {
            Self::Wait(ticks) => vec![Beat::Ticks(ticks)],
            Self::Tap(name) => vec![Beat::LandOn(name), lift(), tick()],
            Self::DoubleTap(name) => {
                vec![
                    Beat::LandOn(name.clone()),
                    lift(),
                    Beat::Ticks(DOUBLE_TAP_GAP),
                    Beat::LandOn(name),
                    lift(),
                    tick(),
                ]
            }
            Self::TapAt(x, y) => {
                vec![send(Input::Down(TAPPING_FINGER, point(x, y)?)), lift(), tick()]
            }
            Self::Down(finger, x, y) => {
                vec![send(Input::Down(Pointer::Finger(finger), point(x, y)?)), tick()]
            }
            Self::Move(finger, x, y) => {
                vec![send(Input::Move(Pointer::Finger(finger), point(x, y)?)), tick()]
            }
            Self::Up(finger) => vec![send(Input::Up(Pointer::Finger(finger))), tick()],
            Self::Cancel(finger) => vec![send(Input::Cancel(Pointer::Finger(finger))), tick()],
            Self::Key(name) => {
                vec![send(Input::KeyDown(key(&name)?)), tick(), send(Input::KeyUp(key(&name)?))]
            }
            Self::KeyDown(name) => vec![send(Input::KeyDown(key(&name)?)), tick()],
            Self::ButtonDown(name) => vec![send(Input::ButtonDown(key(&name)?)), tick()],
            Self::KeyUp(name) => vec![send(Input::KeyUp(key(&name)?)), tick()],
            Self::Type(text) => {
                text.chars().map(|letter| send(Input::Text(letter))).chain([tick()]).collect()
            }
            Self::Scroll(notches) => vec![send(Input::Wheel(notches)), tick()],
            Self::Tilt(stick, x, y) => vec![send(Input::Tilt(stick, point(x, y)? * scale)), tick()],
            Self::Suspend => vec![send(Input::Suspend), tick()],
            Self::Resume => vec![send(Input::Resume), tick()],
            Self::Shot(file) => vec![Beat::Shot(file)],
        })
    }
}

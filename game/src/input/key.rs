use fyrox::keyboard::KeyCode;
use strum_macros::{EnumIter, EnumString, VariantNames};

/// The keys that the game uses. Letters are named for their place on a US keyboard.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, EnumString, VariantNames,
)]
#[strum(ascii_case_insensitive)]
pub enum Key {
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    #[strum(serialize = "Up", serialize = "ArrowUp")]
    Up,
    #[strum(serialize = "Down", serialize = "ArrowDown")]
    Down,
    #[strum(serialize = "Left", serialize = "ArrowLeft")]
    Left,
    #[strum(serialize = "Right", serialize = "ArrowRight")]
    Right,
    W,
    A,
    S,
    D,
    Q,
    E,
    B,
    C,
    F,
    G,
    H,
    M,
}

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as strum::IntoEnumIterator>::iter()
    }

    pub fn names() -> &'static [&'static str] {
        <Self as strum::VariantNames>::VARIANTS
    }

    pub fn from_code(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Space => Self::Space,
            KeyCode::Enter | KeyCode::NumpadEnter => Self::Enter,
            KeyCode::Escape => Self::Escape,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Tab => Self::Tab,
            KeyCode::ArrowUp => Self::Up,
            KeyCode::ArrowDown => Self::Down,
            KeyCode::ArrowLeft => Self::Left,
            KeyCode::ArrowRight => Self::Right,
            KeyCode::KeyW => Self::W,
            KeyCode::KeyA => Self::A,
            KeyCode::KeyS => Self::S,
            KeyCode::KeyD => Self::D,
            KeyCode::KeyQ => Self::Q,
            KeyCode::KeyE => Self::E,
            KeyCode::KeyB => Self::B,
            KeyCode::KeyC => Self::C,
            KeyCode::KeyF => Self::F,
            KeyCode::KeyG => Self::G,
            KeyCode::KeyH => Self::H,
            KeyCode::KeyM => Self::M,
            _ => return None,
        })
    }
}

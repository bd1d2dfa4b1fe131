use super::menus::{MenuAction, Page};
use crate::audio::Effect;
use crate::city::CityAction;
use rules::profile::AccessibilityChoice as Choice;

/// What a control does. It is also the control's identity from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go(Destination),
    Quit,
    Menu(MenuAction),
    City(CityAction),
}

/// Somewhere that the app fades to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Title,
    NewGame,
    /// A new game with the tutorial, whether or not the player has done it.
    Tutorial,
    /// The scene that was just played, from its start.
    Again,
    SavedGame,
}

impl Action {
    /// Whether using the control would stop the game being played.
    pub fn leaves_the_game(self) -> bool {
        use CityAction::{DigestAndEnd, EndAnyway, EndGame};
        matches!(self, Self::Go(_) | Self::Quit | Self::City(DigestAndEnd | EndAnyway | EndGame))
    }

    /// Whether using the control puts other things under the finger.
    pub fn changes_the_screen(self) -> bool {
        use MenuAction::{
            AcceptName, Back, DeletePlayer, DismissWarnings, NewPlayer, Open, RenamePlayer, Resume,
        };
        self.leaves_the_game()
            || matches!(self, Self::City(action) if action.changes_the_screen())
            || matches!(
                self,
                Self::Menu(
                    Open(_)
                        | Back
                        | Resume
                        | NewPlayer
                        | RenamePlayer
                        | DeletePlayer
                        | AcceptName
                        | DismissWarnings
                )
            )
    }

    pub fn sound(self) -> Effect {
        match self {
            Self::Go(to) if to != Destination::Title => Effect::Start,
            Self::Menu(MenuAction::Open(Page::Pause)) => Effect::Pause,
            Self::Menu(MenuAction::Resume) => Effect::Resume,
            Self::Menu(MenuAction::Back) => Effect::Back,
            Self::Menu(MenuAction::Tease(_)) => Effect::Croak,
            Self::Menu(MenuAction::Type(_) | MenuAction::Erase | MenuAction::Shift) => Effect::Key,
            Self::Menu(
                MenuAction::Volume(..) | MenuAction::Choose(Choice::CameraSensitivity(_)),
            ) => Effect::Slider,
            Self::Menu(MenuAction::ScrollTo(_) | MenuAction::TurnPage(_))
            | Self::City(
                CityAction::ScrollTo(_) | CityAction::TurnPage(_) | CityAction::ShowTab(_),
            ) => Effect::Page,
            Self::City(CityAction::OpenBelly) => Effect::BellyOpen,
            Self::City(CityAction::OpenGuide | CityAction::OpenMap) => Effect::GuideOpen,
            Self::City(CityAction::Close) => Effect::BellyClose,
            Self::City(CityAction::FaceAhead) => Effect::Camera,
            _ => Effect::Button,
        }
    }
}

impl From<CityAction> for Action {
    fn from(action: CityAction) -> Self {
        Self::City(action)
    }
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

impl From<Page> for Action {
    fn from(page: Page) -> Self {
        Self::Menu(MenuAction::Open(page))
    }
}

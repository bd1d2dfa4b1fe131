use super::menus::{MenuAction, Page};
use super::{GameKind, ViewerAction};
use crate::aninomaly::PatrolAction;
use crate::audio::Effect;
use crate::city::CityAction;
use crate::hero::ArenaAction;
use crate::loosejaw::BenchAction;
use rules::SideGame;
use rules::loosejaw::Mode;
use rules::profile::AccessibilityChoice as Choice;

/// What a control does. It is also the control's identity from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go(Destination),
    Quit,
    /// Writes the recording out.
    ReportBug,
    Viewer(ViewerAction),
    Menu(MenuAction),
    City(CityAction),
    Bench(BenchAction),
    Patrol(PatrolAction),
    Arena(ArenaAction),
}

/// Somewhere that the app fades to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Title,
    NewGame,
    /// A new game with the tutorial, whether or not the player has done it.
    Tutorial,
    /// The scene that was just played, from its start.
    Again,
    /// The player's game in progress.
    Saved(GameKind),
    /// A side game's own menu. A city that is being played waits.
    Lobby(SideGame),
    /// A new game of Loosejaw. A Career is at the player's rank, whichever is named.
    Bench(Mode),
    /// A new game of Aninomaly.
    Patrol,
    /// A new game of Most Important Person, from this arena of its campaign.
    Arena(usize),
    /// One of QA's scenes, by its place in the list.
    QaScene(usize),
    /// Out of a side game's menu, to the city that is waiting or else the title.
    Outside,
}

impl Action {
    /// Whether using the control would stop the game being played.
    pub fn leaves_the_game(self) -> bool {
        use CityAction::{DigestAndEnd, EndAnyway, EndGame};
        match self {
            Self::Go(to) => to != Destination::Outside,
            Self::Quit | Self::Bench(BenchAction::End) => true,
            _ => matches!(self, Self::City(DigestAndEnd | EndAnyway | EndGame)),
        }
    }

    /// Whether using the control puts other things under the finger.
    pub fn changes_the_screen(self) -> bool {
        use MenuAction::{
            AcceptName, Back, DeletePlayer, DismissWarnings, NewPlayer, Open, RenamePlayer, Resume,
        };
        self.leaves_the_game()
            || matches!(
                self,
                Self::Go(_)
                    | Self::Arena(_)
                    | Self::Bench(BenchAction::AskToEnd | BenchAction::KeepOn)
            )
            || matches!(self, Self::City(action) if action.changes_the_screen())
            || matches!(self, Self::Patrol(action) if action.changes_the_screen())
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

    /// Whether the game's answer is heard, in place of a button's click.
    pub fn has_its_own_sound(self) -> bool {
        use BenchAction::{Advance, Hammer};
        use rules::aninomaly::Command::{Capture, CarryOn, Feed};
        matches!(
            self,
            Self::Bench(Advance | Hammer)
                | Self::Patrol(PatrolAction::Do(Feed | Capture | CarryOn))
        )
    }

    pub fn sound(self) -> Effect {
        match self {
            Self::Go(Destination::Outside) => Effect::Back,
            Self::Go(to) if to != Destination::Title => Effect::Start,
            Self::Menu(MenuAction::Open(Page::Pause)) => Effect::Pause,
            Self::Menu(MenuAction::Resume) => Effect::Resume,
            Self::Menu(MenuAction::Back) => Effect::Back,
            Self::Menu(MenuAction::Type(_) | MenuAction::Erase | MenuAction::Shift) => Effect::Key,
            Self::Menu(
                MenuAction::Volume(..) | MenuAction::Choose(Choice::CameraSensitivity(_)),
            ) => Effect::Slider,
            Self::Menu(MenuAction::ScrollTo(_) | MenuAction::TurnPage(_))
            | Self::Patrol(PatrolAction::TurnTo(_) | PatrolAction::Review(_))
            | Self::City(
                CityAction::ScrollTo(_) | CityAction::TurnPage(_) | CityAction::ShowTab(_),
            ) => Effect::Page,
            Self::City(CityAction::OpenBelly) => Effect::BellyOpen,
            Self::City(CityAction::OpenGuide | CityAction::OpenMap) => Effect::GuideOpen,
            Self::City(CityAction::Close) => Effect::BellyClose,
            Self::City(CityAction::FaceAhead) | Self::Patrol(PatrolAction::LookCloser) => {
                Effect::Camera
            }
            _ => Effect::Button,
        }
    }
}

impl From<CityAction> for Action {
    fn from(action: CityAction) -> Self {
        Self::City(action)
    }
}

impl From<BenchAction> for Action {
    fn from(action: BenchAction) -> Self {
        Self::Bench(action)
    }
}

impl From<PatrolAction> for Action {
    fn from(action: PatrolAction) -> Self {
        Self::Patrol(action)
    }
}

impl From<ArenaAction> for Action {
    fn from(action: ArenaAction) -> Self {
        Self::Arena(action)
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

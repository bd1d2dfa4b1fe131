//! The screens round the games. They are a stack of pages, of which the top one shows.

mod about;
mod card;
mod naming;
mod options;
mod pause;
mod players;
mod scenes;
mod switch;
mod title;
mod words;

pub use card::{GAP, back, card, confirm};
pub use switch::Switch;
pub use words::Words;

use super::kit::{Cut, Screen};
use super::{Action, GameKind, Keeper, Play};
use crate::audio::{Effect, Music, Soundscape};
use crate::loosejaw::{self, LobbyPage};
use crate::stage::motion::TICK_SECONDS;
use crate::{aninomaly, hero};
use naming::Naming;
use rules::SideGame;
use rules::loosejaw::Options;
use rules::profile::{AccessibilityChoice, Bus, Change};

const NOTICE_SECONDS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Title,
    /// Asks before a new game replaces a saved one.
    StartOver,
    Players,
    Naming,
    DeletePlayer,
    Options,
    /// Asks before the tutorial replaces a game.
    ReplayTutorial,
    Pause,
    Postcard {
        is_best: bool,
    },
    Credits,
    Warnings,
    QaScenes,
    Workshop(LobbyPage),
    WardensPost(aninomaly::LobbyPage),
    ComicStand,
    /// Asks before this arena replaces a saved game.
    ReplaceArena(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Open(Page),
    Back,
    Resume,
    ScrollTo(usize),
    TurnPage(isize),
    /// By place in the list.
    SelectPlayer(usize),
    NewPlayer,
    RenamePlayer,
    DeletePlayer,
    Type(char),
    Erase,
    Shift,
    AcceptName,
    Flip(Switch),
    Choose(AccessibilityChoice),
    Volume(Bus, f32),
    DismissWarnings,
    /// The options of Loosejaw's Custom and Practice games.
    SetBench(Options),
}

#[derive(Default)]
pub struct Menus {
    pages: Vec<Page>,
    /// The first row in view of the top page's list.
    first_row: usize,
    naming: Naming,
    has_saved_game: bool,
    /// A line for the player, and the seconds that it has left.
    notice: Option<(String, f32)>,
    seconds: f32,
    /// Empty, and not offered, in a player's game.
    pub qa_scenes: Vec<String>,
}

impl Menus {
    pub fn top(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    pub fn open(&mut self, page: Page) {
        self.pages.push(page);
        (self.first_row, self.notice) = (0, None);
    }

    pub fn close_all(&mut self) {
        self.pages.clear();
    }

    pub fn show_title(&mut self, keeper: &mut Keeper) {
        self.pages = vec![Page::Title];
        self.has_saved_game = GameKind::City.is_saved(keeper);
    }

    pub fn show_lobby(&mut self, game: SideGame, keeper: &mut Keeper) {
        self.pages = vec![match game {
            SideGame::Loosejaw => Page::Workshop(LobbyPage::Modes),
            SideGame::Aninomaly => Page::WardensPost(aninomaly::LobbyPage::Desk),
            SideGame::Hero => Page::ComicStand,
        }];
        self.first_row = 0;
        self.has_saved_game = GameKind::Side(game).is_saved(keeper);
    }

    /// What is heard while no game is being played.
    pub fn soundscape(&self) -> Soundscape {
        match self.pages.first() {
            Some(Page::Workshop(_)) => loosejaw::SOUNDSCAPE,
            Some(Page::WardensPost(_)) => aninomaly::CAMPFIRE,
            Some(Page::ComicStand) => hero::FANFARE,
            _ => Soundscape { music: Music::Menu, ambience: None },
        }
    }

    pub fn say(&mut self, line: String) {
        self.notice = Some((line, NOTICE_SECONDS));
    }

    pub fn tick(&mut self) {
        self.seconds = (self.seconds + TICK_SECONDS) % 3600.0;
        self.notice = self
            .notice
            .take()
            .map(|(line, left)| (line, left - TICK_SECONDS))
            .filter(|(_, left)| *left > 0.0);
    }

    fn back(&mut self, keeper: &mut Keeper) {
        self.pages.pop();
        (self.first_row, self.notice) = (0, None);
        // The player may have changed, and each has a saved game of their own.
        if self.top() == Some(Page::Title) {
            self.show_title(keeper);
        }
    }

    /// Does what a control asks, and gives the sound of it, unless it changed nothing.
    pub fn act(&mut self, action: MenuAction, keeper: &mut Keeper) -> Option<Effect> {
        let mut sound = Action::from(action).sound();
        match action {
            MenuAction::Open(page) => self.open(page),
            MenuAction::Back | MenuAction::Resume => self.back(keeper),
            MenuAction::ScrollTo(row) => self.first_row = row,
            MenuAction::TurnPage(rows) => {
                self.first_row = self.first_row.saturating_add_signed(rows)
            }
            MenuAction::SelectPlayer(index) => {
                let player = keeper.store.save().profiles().get(index)?.id.clone();
                keeper.change(Change::SelectProfile(player));
            }
            MenuAction::NewPlayer | MenuAction::RenamePlayer => {
                self.naming = Naming::of(
                    keeper.store.save().current().filter(|_| action == MenuAction::RenamePlayer),
                );
                self.open(Page::Naming);
            }
            MenuAction::DeletePlayer => {
                keeper.change(Change::Delete(keeper.player()?.clone()));
                if !keeper.store.save().profiles().is_empty() {
                    keeper.ensure_player();
                }
                self.back(keeper);
            }
            MenuAction::Type(letter) if !self.naming.add(letter) => return None,
            MenuAction::Type(_) => {}
            MenuAction::Erase => self.naming.erase(),
            MenuAction::Shift => self.naming.shift(),
            MenuAction::AcceptName => {
                keeper.change(self.naming.change()?);
                self.back(keeper);
                let current = keeper
                    .store
                    .save()
                    .profiles()
                    .iter()
                    .position(|profile| Some(&profile.id) == keeper.player());
                self.first_row = current.unwrap_or(0);
            }
            MenuAction::Flip(switch) => {
                let (on, player) = (!switch.is_on(keeper), keeper.ensure_player());
                keeper.change(switch.change(player, on));
                sound = if on { Effect::SwitchOn } else { Effect::SwitchOff };
            }
            MenuAction::Choose(choice) => {
                let player = keeper.ensure_player();
                keeper.change(Change::SetAccessibility(player, choice)).then_some(())?;
            }
            MenuAction::Volume(bus, level) => {
                let player = keeper.ensure_player();
                keeper.change(Change::SetVolume(player, bus, level)).then_some(())?;
            }
            MenuAction::SetBench(options) => {
                let player = keeper.ensure_player();
                keeper.change(Change::LoosejawOptions(player, options)).then_some(())?;
            }
            // If this fails the warnings stay, which says so.
            MenuAction::DismissWarnings => {
                keeper.store.dismiss_warnings().ok()?;
                self.back(keeper);
            }
        }
        Some(sound)
    }

    pub fn lay_out(&self, screen: &mut Screen, keeper: &Keeper, play: Option<&dyn Play>) {
        let Some(page) = self.top() else { return };
        let supplies = screen.supplies.clone();
        let words = &supplies.words;
        let seconds = if screen.comfort.reduce_motion { 0.0 } else { self.seconds };
        match self.pages.first() {
            Some(Page::Workshop(_)) => loosejaw::lobby::backdrop(screen),
            Some(Page::WardensPost(_)) => aninomaly::lobby::backdrop(screen),
            Some(Page::ComicStand) => hero::lobby::backdrop(screen, seconds),
            _ if play.is_none() => title::backdrop(screen, seconds),
            _ => {}
        }
        if play.is_none() && self.pages.len() == 1 {
            screen.begin_curtain(0.0);
        } else {
            screen.begin_overlay();
        }
        match page {
            Page::Title => title::lay_out(screen, words, keeper, self.has_saved_game, seconds),
            Page::StartOver => title::start_over(screen, words),
            Page::Players => players::list(screen, words, keeper, self.first_row),
            Page::DeletePlayer => players::confirm_delete(screen, words, keeper),
            Page::Naming => self.naming.lay_out(screen, words),
            Page::Options => options::lay_out(screen, words, keeper),
            Page::ReplayTutorial => options::confirm_replay(screen, words),
            Page::Pause => pause::lay_out(screen, words, keeper, play),
            Page::WardensPost(page) => {
                aninomaly::lobby::lay_out(screen, page, keeper, self.has_saved_game)
            }
            Page::Workshop(page) => {
                loosejaw::lobby::lay_out(screen, page, &keeper.loosejaw(), self.has_saved_game)
            }
            Page::Postcard { is_best } => play
                .into_iter()
                .for_each(|play| pause::postcard(screen, words, keeper, play, is_best)),
            Page::ComicStand => {
                hero::lobby::lay_out(screen, keeper, self.has_saved_game, self.first_row)
            }
            Page::ReplaceArena(index) => hero::lobby::start_over(screen, index),
            Page::Credits => about::credits(screen, words, self.first_row),
            Page::Warnings => about::warnings(screen, words, keeper),
            Page::QaScenes => scenes::list(screen, words, &self.qa_scenes, self.first_row),
        }
        if !self.qa_scenes.is_empty() {
            scenes::offer(screen, words, page);
        }
        let mut safe = screen.viewport.safe();
        if screen.warned && !self.pages.contains(&Page::Warnings) {
            let side = screen.button_height();
            screen.warning_button(safe.cut_top(side).cut_left(side));
        }
        if let Some((line, _)) = &self.notice {
            screen.begin_layer();
            screen.toast(line, screen.viewport.safe());
        }
    }
}

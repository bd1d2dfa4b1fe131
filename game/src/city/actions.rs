//! What the city's buttons do.

use super::CityPlay;
use super::screens::{Caution, Chart, Meal, Overlay, Tab};
use crate::stage::motion::shortest_turn;
use rules::Game;
use rules::city::{BellyItem, Command, Event, ItemId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CityAction {
    OpenBelly,
    OpenGuide,
    OpenMap,
    Close,
    Select(ItemId),
    ShowTab(Tab),
    ScrollTo(usize),
    TurnPage(isize),
    Digest,
    Spit,
    DigestAll,
    /// Goes on with a meal that the player was cautioned about.
    DigestAnyway,
    DigestAndStayLarge,
    Grow,
    FaceAhead,
    ExitRoom,
    SkipTutorial,
    DismissHelp,
    EndGame,
    DigestAndEnd,
    EndAnyway,
}

impl CityAction {
    /// Whether it puts other things under the finger.
    pub fn changes_the_screen(self) -> bool {
        use CityAction::*;
        matches!(
            self,
            OpenBelly
                | OpenGuide
                | OpenMap
                | Close
                | DigestAnyway
                | DigestAndStayLarge
                | ExitRoom
                | SkipTutorial
        )
    }
}

impl CityPlay {
    pub(super) fn act(&mut self, action: CityAction) {
        let city = self.driver.game();
        let chosen = self.belly.selected(city).map(|item| item.id);
        match action {
            CityAction::OpenBelly => self.show_overlay(Some(Overlay::Belly)),
            CityAction::OpenGuide => self.show_overlay(Some(Overlay::Guide)),
            CityAction::OpenMap => {
                self.chart = Chart::of(city, &self.show);
                self.show_overlay(Some(Overlay::Map));
            }
            CityAction::Close => self.show_overlay(None),
            CityAction::Select(item) => self.belly.select(item, city),
            CityAction::ShowTab(tab) => self.guide.show(tab),
            CityAction::ScrollTo(page) if self.overlay == Some(Overlay::Guide) => {
                self.guide.page = page
            }
            CityAction::TurnPage(pages) if self.overlay == Some(Overlay::Guide) => {
                self.guide.page = self.guide.page.saturating_add_signed(pages);
            }
            CityAction::ScrollTo(first) => self.belly.scroll_to(first, city),
            CityAction::TurnPage(rows) => self.belly.scroll(rows, city),
            CityAction::Digest => {
                chosen.into_iter().for_each(|item| self.serve(Meal::One(item), None))
            }
            CityAction::DigestAll => self.serve(Meal::All, None),
            CityAction::DigestAnyway | CityAction::DigestAndStayLarge => {
                if let Some(Overlay::Caution(caution, meal)) = self.overlay {
                    if action == CityAction::DigestAndStayLarge {
                        self.driver.command(Command::StayLarge(true));
                    }
                    self.serve(meal, Some(caution));
                }
            }
            CityAction::Spit => {
                chosen.into_iter().for_each(|item| self.driver.command(Command::Spit(item)))
            }
            CityAction::Grow => self.driver.command(Command::StayLarge(false)),
            CityAction::FaceAhead => {
                let ahead =
                    if city.state().area.room.is_some() { 0.0 } else { city.level().frog_heading };
                self.turn_camera(shortest_turn(self.camera.aim(city), ahead));
            }
            CityAction::ExitRoom => self.driver.command(Command::ExitRoom),
            CityAction::SkipTutorial => self.driver.command(Command::SkipTutorial),
            CityAction::DismissHelp => self.coach.dismiss(),
            CityAction::EndGame if !city.state().belly.is_empty() => {
                self.show_overlay(Some(Overlay::Leftovers))
            }
            CityAction::EndGame | CityAction::EndAnyway => self.driver.command(Command::EndGame),
            CityAction::DigestAndEnd => {
                self.driver.command(Command::DigestAll);
                self.driver.command(Command::EndGame);
            }
        }
    }

    /// Digests, unless there is a caution to give that comes after the one `heeded`.
    fn serve(&mut self, meal: Meal, heeded: Option<Caution>) {
        let city = self.driver.game();
        let items = || city.state().belly.iter().filter(|item| meal.includes(item));
        let growth =
            items().map(|item: &BellyItem| item.breakdown.growth).fold(0, u32::saturating_add);
        let has_rooms = city.level().pieces.iter().any(|piece| piece.is_room);
        let cautions = [
            (Caution::Unexplored, items().any(|item| city.would_lose_a_discovery(item))),
            (Caution::Outgrowing, has_rooms && city.would_outgrow_rooms(growth)),
        ];
        match cautions.into_iter().find(|&(caution, holds)| holds && Some(caution) > heeded) {
            Some((caution, _)) => self.overlay = Some(Overlay::Caution(caution, meal)),
            None => {
                self.overlay = Some(Overlay::Belly);
                self.driver.command(match meal {
                    Meal::One(item) => Command::Digest(item),
                    Meal::All => Command::DigestAll,
                });
            }
        }
    }

    fn show_overlay(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay;
        self.belly = Default::default();
        self.hud.hush();
        // What came of a meal is acted out once the Belly has closed, and so is told again then.
        let lasts = |event: &&Event| matches!(event, Event::Grow { .. } | Event::PowerGained(_));
        let outcome = self.show.events.iter().rfind(lasts).filter(|_| overlay.is_none());
        if let Some(line) = outcome.and_then(|event| self.words.news(self.city(), event)) {
            self.hud.say(line);
        }
        self.driver.command(Command::Pause(overlay.is_some()));
    }
}

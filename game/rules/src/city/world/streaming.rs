//! Keeping the loaded ring, the window of routes and the origin about the frog.

use super::{Survey, memory::is_about};
use crate::Vec2;
use crate::city::{Activity, Area, City, District, Escape, Event, Layout, Lot};
use std::mem;

impl City {
    /// The pieces that are loaded: the room, or all those of the ring of districts.
    pub fn lots(&self) -> &[Lot] {
        &self.survey.lots
    }

    /// Where the origin of a lot's piece is.
    pub fn origin(&self, lot: Lot) -> Vec2 {
        lot.seen_from(self.state.area.district)
    }

    /// What stands in a district of this game.
    pub fn layout(&self, district: District) -> Layout<'_> {
        self.level.layout(self.state.seed, district, self.state.secret_revealed)
    }

    /// Ends every step, so that the survey is always the one that a restored game would make.
    pub(in crate::city) fn follow_frog(&mut self) {
        self.reveal_secret();
        let area = self.area_at(self.frog().position);
        if area != self.state.area {
            self.cross_into(area);
        } else if Survey::window(&self.level, &self.state) != self.survey.window {
            self.survey = Survey::of(&self.level, &self.state);
            self.look_ahead();
        }
    }

    /// Loads what is about the frog, now that it is in another area.
    pub(in crate::city) fn settle(&mut self) {
        self.set_out(&Survey::lots(&self.level, &self.state));
        self.note_visit();
        // A door that has just been loaded was already so, and is no news.
        self.move_doors(self.happenings());
        self.survey = Survey::of(&self.level, &self.state);
    }

    fn cross_into(&mut self, area: Area) {
        self.clear_ground();
        if self.pursuer().is_some_and(|(_, at)| !is_about(self.area_at(at), area)) {
            self.end_chase(Escape::Lost);
        }
        self.put_away(area);
        let from = mem::replace(&mut self.state.area, area).district;
        let shift = area.district.offset_to(from);
        self.shift_targets(from);
        self.shift(shift);
        self.events.push(Event::Crossed { into: area.district, shift });
        self.settle();
        self.look_ahead();
        self.note_secret_visit();
    }

    /// A target's own place is worked out afresh, because rounding would make it seem moved.
    fn shift_targets(&mut self, from: District) {
        let to = self.state.area.district;
        for (id, target) in &mut self.state.targets {
            let own = self.level.target(*id).map_or(Vec2::ZERO, |spec| spec.position);
            let [old, new] = [from, to].map(|district| id.lot.seen_from(district) + own);
            for point in [&mut target.position, &mut target.home, &mut target.goal] {
                *point = if *point == old { new } else { *point + to.offset_to(from) };
            }
        }
    }

    fn shift(&mut self, by: Vec2) {
        let frog = &mut self.state.frog;
        frog.position += by;
        if let Activity::Moving { destination, waypoints } = &mut frog.activity {
            waypoints.iter_mut().chain([destination]).for_each(|point| *point += by);
        }
        if let Some(chase) = &mut self.state.chase {
            chase.shift(by);
        }
    }
}

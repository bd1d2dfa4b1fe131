//! Getting about the endless city, for the tests of districts.

use crate::play::*;
use rules::city::*;
use rules::profile::{EntryId, Lore};
use rules::{Game, Vec2};

/// Goes to a district's crossroads, by way of those between.
pub fn travel(city: &mut City, goal: District) {
    while (city.state().area.district, city.frog().position) != (goal, Vec2::ZERO) {
        let here = city.state().area.district;
        let next = here.moved((goal.x - here.x).signum(), (goal.y - here.y).signum());
        city.walk_to(here.offset_to(next));
        assert_eq!(city.state().area.district, next);
    }
}

/// A target of the frog's own district.
pub fn local(city: &City, name: &str) -> TargetId {
    let is_it = |id: &&TargetId| {
        id.lot.district == city.state().area.district
            && city.level().target(**id).unwrap().name == name
    };
    *city.state().targets.keys().find(is_it).unwrap()
}

/// Recalls every entry, which gives five clues, and perhaps Flight, which gives the sixth.
pub fn clues(has_sixth: bool) -> Command {
    let powers = ron::from_str(if has_sixth { "[\"flight\"]" } else { "[]" }).unwrap();
    let entries = EntryId::guide().collect();
    Command::Recall(Box::new(Lore { entries, powers, ..Lore::default() }))
}

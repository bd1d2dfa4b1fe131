//! Whether each lesson can be done, with the clock standing at the start of a game.

use super::{problem::Report, scout::Scout};
use crate::city::{Area, Level, Lot, PieceId, Tier};

const NODE: &str = "Tutorial";

pub(super) fn check(level: &Level, scout: &mut Scout, report: &mut Report) {
    let is_taught =
        level.start_area == Area::HOME && level.frog_growth == 0 && level.head_start.is_nothing();
    let Some(spec) = level.tutorial.filter(|_| is_taught) else { return };
    scout.visit_alone(PieceId::HOME);
    for id in level.targets_of(Lot::HOME) {
        let hours = level.target(id).and_then(|spec| spec.opens_for);
        let is_open = hours.is_some_and(|what| scout.city.is_happening(what));
        scout.city.state.targets.entry(id).and_modify(|door| door.raised = is_open);
    }
    scout.stand_as(Tier::Small);
    let is_far = scout.nearest_place(spec.marker).distance(spec.marker) >= spec.radius;
    report.add_if(is_far, NODE, "its marker cannot be reached", "move it to open ground");
    let lessons = [
        ("snack", spec.snack, Tier::Small),
        ("runner", spec.runner, Tier::Small),
        ("sign", spec.sign, Tier::Small),
        ("door", spec.door, Tier::Growing),
    ];
    for (role, index, tier) in lessons {
        let (id, target) = (Lot::HOME.with(index), &level.home.targets[index.0]);
        scout.stand_as(tier);
        let is_out = target.during.is_none_or(|what| scout.city.is_happening(what));
        if !(is_out && scout.city.is_selectable(id) && scout.can_eat(id)) {
            let cause =
                format!("a {tier:?} frog cannot eat its {role}, `{}`, in its turn", target.name);
            report.add(
                NODE,
                cause,
                "choose one that is out, in reach and small enough at the start",
            );
        }
        scout.eat(id);
    }
    let is_meek = level.home.targets[spec.runner.0].struggle.is_none();
    report.add_if(is_meek, NODE, "its runner does not struggle", "choose one that does");
}

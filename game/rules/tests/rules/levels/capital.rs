//! A small home city with one of everything that the rules know.

use super::*;
use rules::profile::{EntryId, Power};

pub const MARKET: Vec2 = at(-600.0, -500.0);
pub const ODDITIES: Vec2 = at(600.0, -500.0);
/// Its door is shut until it is eaten.
pub const CAFE: Vec2 = at(-600.0, 600.0);
pub const HATCH: Vec2 = at(400.0, 300.0);
pub const MEETUP: Vec2 = at(900.0, 400.0);
pub const MARKER: Vec2 = at(150.0, -100.0);

/// The streets through the origin are kept clear, so that tests can walk to other districts.
pub fn capital() -> Level {
    let roaming = Motion::Wander { speed: 128.0, range: 120.0 };
    let mut level = field([
        snack("Street Donut", at(180.3, -200.7)),
        TargetSpec {
            value: 30,
            kind: Kind::Living,
            struggle: resisting(7),
            motion: roaming,
            ..snack("Hot Dog", at(200.0, 400.0))
        },
        TargetSpec { struggle: resisting(5), ..snack("Pie", at(-200.1, -150.0)) },
        TargetSpec {
            kind: Kind::Object,
            struggle: resisting(6),
            ..snack("Bin", at(-300.0, 300.0))
        },
        TargetSpec { struggle: resisting(5), ..prize("Cake", at(1200.0, -900.0), Power::Flight) },
        TargetSpec {
            position: at(-1500.0, 1000.0),
            motion: Motion::Shuttle { to: at(-200.0, 1000.0), speed: 245.0 },
            ..van()
        },
    ]);
    level.calendar = calendar();
    add_market(&mut level);
    add_oddities(&mut level);
    add_shop(&mut level.home, "Cafe ", CAFE);
    let stockroom = add_room(&mut level, "Stockroom", snack("Tin", Vec2::ZERO), &[]);
    level.home.portals.push(portal_in_shop(&level.home, "Rear Door", stockroom));
    add_sewers(&mut level);
    add_pursuers(&mut level);
    let home = &mut level.home;
    add_barrier(home, Purpose::Roadblock, at(-100.0, -950.0));
    add_barrier(home, Purpose::Roadblock, at(-500.0, 150.0));
    add_barrier(home, Purpose::Repair, at(600.0, 750.0));
    home.trap_anchors = vec![at(0.0, -400.0), at(-600.0, -200.0), at(300.0, 100.0)];
    home.crowds.push(CrowdSpec { position: MEETUP, radius: 145.0, during: Happening::Meetup });
    home.restock_points.extend([at(-1300.0, 900.0), at(1300.0, -300.0), at(100.0, 800.0)]);
    let [snack, runner, sign, door] = ["Street Donut", "Hot Dog", "Market Sign", "Market Door"]
        .map(|name| level.target_named(name).unwrap().index);
    level.tutorial = Some(TutorialSpec { marker: MARKER, radius: 60.0, snack, runner, sign, door });
    level
}

/// A snack that gives a power.
pub fn prize(name: &str, position: Vec2, power: Power) -> TargetSpec {
    TargetSpec { power: Some(power), ..snack(name, position) }
}

/// Adds a shop whose door follows the clock, and whose parts go in any order.
pub fn add_shop_with_hours(piece: &mut Piece, prefix: &str, centre: Vec2, hours: Happening) {
    add_shop(piece, prefix, centre);
    let shop = piece.buildings.last_mut().unwrap();
    shop.ordered = false;
    piece.targets[shop.parts[1].0].opens_for = Some(hours);
}

fn add_market(level: &mut Level) {
    add_shop_with_hours(&mut level.home, "Market ", MARKET, Happening::Market);
    let roof = add_room(level, "Roof", prize("Beehive", Vec2::ZERO, Power::SpeedBurst), &[]);
    let ladder = PortalSpec { tier: Tier::Growing, ..portal_in_shop(&level.home, "Ladder", roof) };
    level.home.portals.push(ladder);
}

fn add_oddities(level: &mut Level) {
    add_shop_with_hours(&mut level.home, "Oddities ", ODDITIES, Happening::Oddities);
    let music_box = prize("Cursed Music Box", Vec2::ZERO, Power::LongTongue);
    let cellar = add_room(level, "Cellar", TargetSpec { struggle: resisting(8), ..music_box }, &[]);
    let hidden_behind = level.target_named("Oddities Counter").map(|id| id.index);
    let trapdoor = PortalSpec { hidden_behind, ..portal_in_shop(&level.home, "Trapdoor", cellar) };
    level.home.portals.push(trapdoor);
}

fn add_sewers(level: &mut Level) {
    let handle = prize("Maintenance Pump Handle", Vec2::ZERO, Power::Camouflage);
    let pocket = add_room(level, "Pocket", handle, &[]);
    let revealed_by = Some(EntryId::from_name("Sewer Valve Wheel"));
    let way_on = PortalSpec { revealed_by, ..portal("Maintenance", at(300.0, -200.0), pocket) };
    let wheel = prize("Sewer Valve Wheel", Vec2::ZERO, Power::BubbleShield);
    let junction = add_room(level, "Junction", wheel, &[way_on]);
    level.home.portals.push(portal("Hatch", HATCH, junction));
}

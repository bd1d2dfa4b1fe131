//! The level that the shipped scenes make has the figures and keeps to the caps of the design.

use crate::player::core;
use rules::city::*;
use rules::profile::Power;
use rules::{Seconds, Seed, Vec2};
use std::collections::BTreeSet;

fn target<'a>(level: &'a Level, name: &str) -> (TargetId, &'a TargetSpec) {
    let id = level.target_named(name).unwrap_or_else(|| panic!("the core has no {name}"));
    (id, level.target(id).unwrap())
}

#[test]
fn each_room_has_its_size_its_gate_and_its_one_target() {
    use {Power::*, Tier::*};
    let level = core();
    let doors: Vec<_> =
        level.portals_of(Lot::HOME).flat_map(|(id, _)| level.rooms_beyond(id)).collect();
    assert_eq!(doors.len(), 10);
    #[rustfmt::skip]
    let rooms = [
        ("Stockroom Coffee Tin", Small, 34, 0, 28, None, (1100, 820), Small),
        ("Hallway Vacuum", Growing, 54, 0, 34, None, (1100, 820), Small),
        ("Balcony Laundry Basket", Growing, 58, 0, 34, None, (1700, 1200), Growing),
        ("Rooftop Beehive", Growing, 72, 7, 34, Some(SpeedBurst), (1100, 820), Growing),
        ("Cursed Music Box", Growing, 84, 8, 34, Some(LongTongue), (1100, 820), Small),
        ("Sewer Valve Wheel", Small, 52, 0, 32, None, (1600, 1100), Small),
        ("Abandoned Signal Lamp", Growing, 68, 7, 34, None, (1800, 1000), Small),
        ("Maintenance Pump Handle", Growing, 72, 6, 36, Some(Camouflage), (1300, 900), Small),
        ("Lily Pad Planter", Growing, 64, 0, 36, Some(BubbleShield), (1900, 1200), Small),
        ("Crane Operator Toolbox", Growing, 78, 7, 38, None, (2100, 1300), Growing),
    ];
    for (name, tier, value, taps, radius, power, (width, depth), gate) in rooms {
        let (id, spec) = target(level, name);
        let found = (spec.tier, spec.value, spec.struggle.map_or(0, |it| it.taps), spec.radius);
        assert_eq!((found, spec.power), ((tier, value, taps, radius as f32), power), "{name}");
        let is_dangerous = ["Maintenance Pump Handle", "Crane Operator Toolbox"].contains(&name);
        assert_eq!((spec.kind, spec.dangerous), (Kind::Object, is_dangerous), "{name}");
        let room = level.piece(id.lot.piece).unwrap();
        assert_eq!(room.bounds.size(), Vec2::new(width as f32, depth as f32), "{name}");
        assert!(room.targets.len() == 1 && room.solids.len() >= 4, "{name}");
        let door = level.portal(doors.iter().find(|(_, lot)| *lot == id.lot).unwrap().0).unwrap();
        assert_eq!(door.tier, gate, "{name}");
        let cover = door.hidden_behind.map(|index| level.home.targets[index.0].name.as_str());
        assert_eq!(cover, (name == "Cursed Music Box").then_some("Curio Shelf"));
        let key = door.revealed_by.as_ref().map(|entry| entry.as_str());
        assert_eq!(key, (name == "Maintenance Pump Handle").then_some("sewer_valve_wheel"));
    }
    assert_eq!(target(level, "Flying Golden Cake").1.power, Some(Flight));
}

#[test]
fn each_pursuer_has_its_figures() {
    let level = core();
    let each = ["Animal Control Officer", "Security Guard", "Watchdog"].map(|name| {
        let (id, body) = target(level, name);
        assert_eq!((body.tier, body.kind, body.radius), (Tier::Enormous, Kind::Living, 40.0));
        let pursuer = *level.pursuer(id).unwrap();
        (body.value, pursuer, pursuer.attack.unwrap(), pursuer.trap.unwrap())
    });
    let values = each.map(|(value, ..)| value);
    let (bodies, attacks, traps) = (each.map(|it| it.1), each.map(|it| it.2), each.map(|it| it.3));
    assert_eq!(values, [95, 88, 82]);
    assert_eq!(bodies.map(|it| it.duty), [Duty::AnimalControl, Duty::Security, Duty::Watchdog]);
    assert_eq!(bodies.map(|it| it.sense), [Sense::Tracking, Sense::Sight, Sense::Scent]);
    assert_eq!(bodies.map(|it| it.speed), [250.0, 205.0, 320.0]);
    assert_eq!(bodies.map(|it| it.radius), [28.0, 30.0, 22.0]);
    assert_eq!(bodies.map(|it| it.detection), [920.0, 760.0, 860.0]);
    assert_eq!(bodies.map(|it| it.patience.0), [4.0, 3.0, 1.4]);
    assert_eq!(bodies.map(|it| it.stamina.0), [32.0, 26.0, 22.0]);
    assert_eq!(bodies.map(|it| it.repath.0), [0.35, 0.45, 0.22]);
    assert_eq!(bodies.map(|it| it.contact_points), [20, 16, 12]);
    assert_eq!(bodies.map(|it| it.protects_within)[1..], [260.0, 210.0]);
    assert_eq!(bodies.map(|it| it.crowd_time.0), [1.75, 1.1, 0.8]);
    assert_eq!(bodies.map(|it| it.roadblock_after), [Some(Seconds(3.0)), None, None]);

    assert_eq!(attacks.map(|it| it.weapon), [Weapon::Net, Weapon::Beam, Weapon::Lunge]);
    assert_eq!(attacks.map(|it| it.nearest), [170.0, 140.0, 120.0]);
    assert_eq!(attacks.map(|it| it.farthest), [520.0, 430.0, 360.0]);
    assert_eq!(attacks.map(|it| it.wind_up.0), [0.8, 0.65, 0.45]);
    assert_eq!(attacks.map(|it| it.first.0), [1.0, 1.4, 1.0]);
    assert_eq!(attacks.map(|it| it.repeat.0), [6.0, 4.5, 4.2]);
    assert_eq!(attacks.map(|it| it.radius), [26.0, 24.0, 22.0]);
    assert_eq!(attacks.map(|it| it.points), [22, 10, 14]);
    let [net, _, lunge] = attacks.map(|it| (it.speed, it.travel));
    assert_eq!([net, lunge], [(520.0, 700.0), (720.0, 220.0)]);

    assert_eq!(traps.map(|it| it.after.0), [6.0, 5.0, 4.0]);
    assert_eq!(traps.map(|it| it.radius), [46.0, 54.0, 42.0]);
    assert_eq!(traps.map(|it| it.arming.0), [0.75, 0.5, 1.0]);
    assert_eq!(traps.map(|it| it.lasts.0), [12.0, 10.0, 14.0]);
    let effects = [
        TrapEffect::Snare { points: 12 },
        TrapEffect::Beacon { reveals: Seconds(2.0) },
        TrapEffect::Sticky { recovery: Seconds(1.2) },
    ];
    assert_eq!(traps.map(|it| it.effect), effects);
}

#[test]
fn the_fades_and_the_shops_follow_the_design() {
    let level = core();
    for (what, full, fade) in [
        (Happening::Meetup, 0.22, 0.50),
        (Happening::Wind, 0.34, 0.42),
        (Happening::Kites, 0.48, 0.54),
        (Happening::Rain, 0.62, 0.74),
        (Happening::Bazaar, 0.82, 0.12),
    ] {
        let schedule = level.calendar.iter().find(|schedule| schedule.what == what).unwrap();
        assert_eq!((schedule.full, schedule.fade, schedule.every), (full, fade, 1), "{what:?}");
    }
    assert_eq!(target(level, "Market Door").1.opens_for, Some(Happening::Market));
    assert_eq!(target(level, "Shop Shutter").1.opens_for, Some(Happening::Oddities));
}

#[test]
fn the_core_keeps_to_its_caps_and_has_its_anchors() {
    let (level, home) = (core(), &core().home);
    assert!(home.targets.len() - level.pursuers.len() + 10 <= 48, "with the ten in rooms");
    assert_eq!((home.buildings.len(), home.trap_anchors.len()), (4, 7));
    assert_eq!(home.crowds.iter().map(|crowd| crowd.radius).collect::<Vec<_>>(), [145.0]);
    let count = |purpose, segments| {
        let sites = home.barriers.iter().enumerate().filter(|(_, it)| it.purpose == purpose);
        let solids = |index| home.solids_of(Owner::Barrier(BarrierIndex(index))).count();
        sites.filter(|&(index, _)| solids(index) == segments).count()
    };
    assert_eq!([count(Purpose::Roadblock, 1), count(Purpose::Roadblock, 2)], [3, 3]);
    assert_eq!(count(Purpose::Repair, 1), 3);
}

#[test]
fn each_of_the_twelve_types_has_four_finds_three_parts_a_building_and_a_room() {
    let level = core();
    let plan = level.districts.as_ref().unwrap();
    let mut kinds = BTreeSet::new();
    let places = District::HOME.around(6).filter(|&district| district != District::HOME);
    for layout in places.map(|district| level.layout(Seed(1), district, true)) {
        let id = &layout.kind.unwrap().id;
        let pieces: Vec<_> =
            layout.lots.iter().map(|lot| level.piece(lot.piece).unwrap()).collect();
        if layout.has_plot {
            continue;
        }
        kinds.insert(id);
        let targets = || pieces.iter().flat_map(|piece| &piece.targets);
        let mut figures: Vec<_> = targets()
            .map(|it| (it.value, it.tier.index(), it.struggle.map_or(0, |struggle| struggle.taps)))
            .collect();
        figures.sort();
        let values: Vec<_> = figures.iter().map(|&(value, tier, _)| (value, tier)).collect();
        let designed = [(24, 0), (35, 0), (38, 0), (46, 1), (57, 1), (58, 1), (82, 1), (430, 2)];
        assert_eq!(values, designed, "{id}");
        assert_eq!([figures[4].2, figures[6].2, figures[7].2], [6, 8, 15], "{id}");
        assert!(targets().any(|it| it.kind == Kind::Food && it.struggle.is_some()), "{id}");
        assert!(targets().any(|it| matches!(it.motion, Motion::Shuttle { .. })), "{id}: carried");
        let in_guide = targets().filter(|it| it.kind.is_loose() && !it.entry_id().is_bonus());
        let six = ["downtown", "apartments", "industrial", "waterfront", "shopping", "parks"];
        assert_eq!(in_guide.count(), if six.contains(&id.as_str()) { 4 } else { 0 }, "{id}");
        let portals = pieces.iter().flat_map(|piece| &piece.portals);
        assert_eq!(portals.filter(|it| matches!(it.leads, Leads::Room(_))).count(), 1, "{id}");
    }
    assert_eq!(kinds.len(), 12);
    assert!(!plan.plots.is_empty());
    for &plot in &plan.plots {
        assert!((10..=12).contains(&level.piece(plot).unwrap().targets.len()));
    }
}

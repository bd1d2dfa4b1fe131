//! What holds for every level and every player.

use crate::{games::assert_sound, levels::*, monkey::Monkey, random::*};
use proptest::prelude::*;
use rules::city::*;
use rules::{Bot, Game, Seed, Shape};

fn standing(city: &City) -> impl Iterator<Item = Shape> {
    let stands = |solid: &&Solid| match solid.owner {
        Some(Owner::Target(index)) => city.is_present(Lot::HOME.with(index)),
        _ => true,
    };
    city.level().home.solids.iter().filter(stands).map(|solid| solid.shape)
}

/// The invariants go by the game's own survey, so that is checked against the level.
fn assert_sound_in_yard(city: &City) {
    assert_sound(city);
    assert_eq!(city.extent(), yard());
    assert!(city.solids().eq(standing(city).filter(|shape| shape.bounds().overlaps(yard()))));
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn the_frog_never_ends_a_tick_inside_a_solid(level in level(), script in script(), seed: u64) {
        let mut city = City::start(level, Seed(seed));
        for act in script {
            perform(&mut city, act);
            assert_sound_in_yard(&city);
        }
    }

    #[test]
    fn growing_against_a_wall_never_overlaps_it(shapes in shapes(), tap in point(), value in 100..2000_u32) {
        let mut level = field([TargetSpec { value, ..donut() }]);
        level.home.bounds = yard();
        level.home.solids = shapes.into_iter().map(|shape| Solid { blocks_tongue: false, ..solid(shape) }).collect();
        level.tongue.range_scale = 10.0;
        prop_assume!(level.validate().is_ok());
        let mut city = City::start(level, Seed(0));
        // A tap far outside ends against the edge, or against whatever shuts the edge off.
        city.step(&[Command::Shoot(donut().position), Command::MoveTo(tap * 3.0)]);
        while city.frog().activity != Activity::Idle {
            city.step(&[]);
        }
        city.step(&[Command::DigestAll]);
        prop_assert!(city.frog().tier > Tier::Small);
        assert_sound_in_yard(&city);
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn a_restored_game_and_a_twin_end_on_the_same_hash(
        level in level(), script in script(), seed: u64, cut: prop::sample::Index,
    ) {
        let (mut city, mut twin) = (City::start(level.clone(), Seed(seed)), City::start(level.clone(), Seed(seed)));
        let cut = cut.index(script.len());
        for (tick, act) in script.into_iter().enumerate() {
            if tick == cut {
                let saved = ron::to_string(twin.state()).unwrap();
                twin = City::restore(level.clone(), rules::ron_text::parse(saved.as_bytes()).unwrap());
            }
            prop_assert_eq!(perform(&mut city, act.clone()), perform(&mut twin, act));
            prop_assert_eq!(city.hash(), twin.hash());
        }
    }

    #[test]
    fn a_level_of_nonsense_never_panics(mut level in level(), script in script(), bad in wild(), other in wild(), which: u16) {
        let spoil = |bit: u16, value: &mut f32| if which >> bit & 1 == 1 { *value = bad };
        spoil(0, &mut level.home.bounds.max.x);
        spoil(1, &mut level.frog_start.y);
        spoil(2, &mut level.frog_heading);
        spoil(3, &mut level.tongue.range_scale);
        spoil(4, &mut level.home.targets[0].radius);
        spoil(5, &mut level.home.targets[1].position.x);
        spoil(6, &mut level.tuning.restock.rare_latest.0);
        spoil(7, &mut level.tuning.pull.speed);
        level.home.targets[2].motion = Motion::Wander { speed: bad, range: other };
        level.home.targets[3].building = Some(BuildingIndex(99));
        level.home.targets[4].rare = true;
        level.home.buildings[0].parts.push(TargetIndex(usize::MAX));
        level.home.solids.push(Solid { owner: Some(Owner::Target(TargetIndex(99))), ..wall(0.0, 0.0, 9.0, 9.0) });
        level.home.solids.push(wall(bad, 0.0, 50.0, other));
        level.home.solids.push(solid(Shape::Circle { centre: at(600.0, 600.0), radius: other }));
        prop_assert!(!check(&level).is_empty());
        let (mut city, mut expert) = (City::start(level, Seed(0)), Expert::new(Seed(0)));
        for act in script.into_iter().take(200) {
            perform(&mut city, act);
            expert.commands(&city);
        }
    }
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn an_endless_city_of_nonsense_never_panics(bad in wild(), which: u16, seed: u64) {
        let mut level = endless();
        let spoil = |bit: u16, value: &mut f32| if which >> bit & 1 == 1 { *value = bad };
        spoil(0, &mut level.calendar[1].full);
        spoil(1, &mut level.calendar[5].end);
        spoil(2, &mut level.tuning.clock.day.0);
        spoil(3, &mut level.tuning.pursuit.door_gap);
        spoil(4, &mut level.home.portals[3].landing.x);
        spoil(5, &mut level.home.barriers[0].position.y);
        spoil(6, &mut level.home.trap_anchors[0].x);
        spoil(7, &mut piece_named(&mut level, "Junction").bounds.max.y);
        spoil(8, &mut piece_named(&mut level, "Park Roads").lots[0].x);
        for pursuer in &mut level.pursuers {
            spoil(9, &mut pursuer.speed);
            spoil(10, &mut pursuer.radius);
            spoil(11, &mut pursuer.attack.as_mut().unwrap().speed);
        }
        level.calendar[8].every = 0;
        level.home.portals[0].leads = Leads::Room(PieceId(999));
        level.pursuers[1].target = TargetIndex(999);
        level.districts.as_mut().unwrap().kinds[0].roads = vec![PieceId(999)];
        prop_assert!(!check(&level).is_empty());
        let (mut city, mut monkey) = (City::start(level, Seed(seed)), Monkey::new(Seed(seed)));
        for _ in 0..1500 {
            city.step(&monkey.commands(&city));
        }
    }
}

#[test]
fn wanderers_keep_out_of_solids_and_follow_the_seed() {
    let ends = [1, 2].map(|seed| {
        let mut city = City::start(town(), Seed(seed));
        let roams = |spec: &TargetSpec| matches!(spec.motion, Motion::Wander { .. });
        for _ in 0..3000 {
            city.step(&[]);
            for (_, spec, state) in city.present_targets().filter(|(_, spec, _)| roams(spec)) {
                assert!(city.level().home.bounds.grown(-spec.radius).contains(state.position));
                assert!(standing(&city).all(|shape| shape.distance(state.position) >= spec.radius));
            }
        }
        city.state().targets[&home_target(2)].position
    });
    assert_ne!(ends[0], ends[1]);
}

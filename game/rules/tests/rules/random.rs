//! Random levels and commands. The seed is fixed, so every run tries the same cases.

use crate::levels::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use rules::city::*;
use rules::{Game, Rect, Shape, Vec2};

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

pub fn yard() -> Rect {
    rect(-640.0, -640.0, 640.0, 640.0)
}

/// Half of these are round numbers, because designers line things up and that is the hard case.
fn number(least: f32, most: f32) -> impl Strategy<Value = f32> {
    (least..most, any::<bool>())
        .prop_map(|(value, round)| if round { (value / 20.0).ceil() * 20.0 } else { value })
}

/// In the yard or a little outside it.
pub fn point() -> impl Strategy<Value = Vec2> {
    (number(-700.0, 700.0), number(-700.0, 700.0)).prop_map(|(x, y)| at(x, y))
}

pub fn shapes() -> impl Strategy<Value = Vec<Shape>> {
    let block = |wide, tall| {
        (point(), number(4.0, wide), number(4.0, tall))
            .prop_map(|(min, x, y)| Shape::Box(Rect { min, max: min + at(x, y) }))
    };
    let circle =
        (point(), number(4.0, 140.0)).prop_map(|(centre, radius)| Shape::Circle { centre, radius });
    vec(prop_oneof![block(200.0, 200.0), block(700.0, 30.0), block(30.0, 700.0), circle], 0..28)
}

/// A cluttered yard with a shop, a van, and snacks rich enough for the frog to grow in.
pub fn level() -> impl Strategy<Value = Level> {
    let snacks = vec((point(), 30..500_u32, 0..3_u32, any::<bool>(), any::<bool>()), 8..14);
    let level = (shapes(), snacks, point()).prop_map(|(shapes, snacks, frog_start)| {
        let snacks = snacks.into_iter().map(|(position, value, tier, resists, roams)| TargetSpec {
            value,
            tier: Tier::ALL[tier.saturating_sub(1) as usize],
            struggle: resisting(5).filter(|_| resists),
            motion: if roams {
                Motion::Wander { speed: 128.0, range: 250.0 }
            } else {
                Motion::Still
            },
            ..snack("Snack", position)
        });
        let mut level =
            Level { frog_start, ..walled(shapes.into_iter().map(solid).collect(), snacks) };
        level.home.bounds = yard();
        level.tongue.range_scale = 3.0;
        level.home.solids.iter_mut().for_each(|solid| solid.blocks_tongue = false);
        level.home.targets.push(van());
        add_shop(&mut level.home, "", at(200.0, -300.0));
        level
    });
    level.prop_filter("the frog must fit somewhere", |level| level.validate().is_ok())
}

/// A number that no sane caller would send.
pub fn wild() -> impl Strategy<Value = f32> {
    prop::sample::select(vec![
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        f32::MIN,
        1e-40,
        0.0,
        -5.0,
        1e9,
    ])
}

/// Something that a player does, which becomes commands once the state is known.
#[derive(Clone, Debug)]
pub enum Act {
    Send(Command),
    ShootAt(usize),
    TugHard,
    SpitOldest,
}

impl Act {
    fn commands(self, state: &State) -> Vec<Command> {
        match self {
            Self::Send(command) => vec![command],
            Self::ShootAt(index) => {
                let target = state.targets.values().cycle().nth(index);
                target.map(|target| Command::Shoot(target.position)).into_iter().collect()
            }
            Self::TugHard => vec![Command::Tug; 20],
            Self::SpitOldest => {
                state.belly.iter().take(1).map(|item| Command::Spit(item.id)).collect()
            }
        }
    }
}

/// An entry for each tick.
pub fn script() -> impl Strategy<Value = Vec<Option<Act>>> {
    let command = prop_oneof![
        8 => point().prop_map(Command::MoveTo),
        1 => (wild(), wild()).prop_map(|(x, y)| Command::MoveTo(at(x, y))),
        1 => (wild(), wild()).prop_map(|(x, y)| Command::Shoot(at(x, y))),
        1 => wild().prop_map(Command::TurnCamera),
        2 => prop::bool::weighted(0.1).prop_map(Command::Pause),
        1 => (0..9_u32).prop_map(|id| Command::Digest(ItemId(id))),
        1 => (0..9_u32).prop_map(|id| Command::Spit(ItemId(id))),
        3 => Just(Command::DigestAll),
    ];
    let act = prop_oneof![
        6 => command.prop_map(Act::Send),
        5 => (0..99_usize).prop_map(Act::ShootAt),
        3 => Just(Act::TugHard),
        1 => Just(Act::SpitOldest),
    ];
    vec((act, 0..40_usize), 60).prop_map(|acts| {
        acts.into_iter()
            .flat_map(|(act, wait)| [vec![Some(act)], vec![None; wait]].concat())
            .collect()
    })
}

pub fn perform(city: &mut City, act: Option<Act>) -> Vec<Event> {
    city.step(&act.map(|act| act.commands(city.state())).unwrap_or_default())
}

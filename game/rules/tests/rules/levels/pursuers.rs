//! The three pursuers as designed, and the places that they use.

use super::*;

pub const DUTIES: [Duty; 3] = [Duty::AnimalControl, Duty::Security, Duty::Watchdog];

/// Adds all three, with bodies named `Officer`, `Guard` and `Dog`.
pub fn add_pursuers(level: &mut Level) {
    for (name, value, spec) in
        [("Officer", 95, officer()), ("Guard", 88, guard()), ("Dog", 82, dog())]
    {
        let target = TargetIndex(level.home.targets.len());
        level.pursuers.push(PursuerSpec { target, ..spec });
        level.home.targets.push(TargetSpec {
            tier: Tier::Enormous,
            kind: Kind::Living,
            struggle: resisting(10),
            ..TargetSpec::new(name, Vec2::ZERO, 40.0, value)
        });
    }
}

/// Adds a straight barrier, 300 by 52, that lies east and west.
pub fn add_barrier(piece: &mut Piece, purpose: Purpose, position: Vec2) -> BarrierIndex {
    let index = BarrierIndex(piece.barriers.len());
    piece.barriers.push(BarrierSpec { name: format!("Barrier {}", index.0), position, purpose });
    let shape = Shape::Box(Rect::from_centre(position, at(300.0, 52.0)));
    piece.solids.push(Solid { owner: Some(Owner::Barrier(index)), ..solid(shape) });
    index
}

fn officer() -> PursuerSpec {
    PursuerSpec {
        target: TargetIndex(0),
        duty: Duty::AnimalControl,
        speed: 250.0,
        radius: 28.0,
        sense: Sense::Tracking,
        detection: 920.0,
        patience: Seconds(4.0),
        stamina: Seconds(32.0),
        repath: Seconds(0.35),
        contact_points: 20,
        protects_within: 0.0,
        crowd_time: Seconds(1.75),
        attack: Some(AttackSpec {
            weapon: Weapon::Net,
            nearest: 170.0,
            farthest: 520.0,
            wind_up: Seconds(0.8),
            first: Seconds(1.0),
            repeat: Seconds(6.0),
            speed: 520.0,
            travel: 700.0,
            radius: 26.0,
            points: 22,
        }),
        trap: Some(TrapSpec {
            effect: TrapEffect::Snare { points: 12 },
            after: Seconds(6.0),
            radius: 46.0,
            arming: Seconds(0.75),
            lasts: Seconds(12.0),
        }),
        roadblock_after: Some(Seconds(3.0)),
    }
}

fn guard() -> PursuerSpec {
    PursuerSpec {
        target: TargetIndex(0),
        duty: Duty::Security,
        speed: 205.0,
        radius: 30.0,
        sense: Sense::Sight,
        detection: 760.0,
        patience: Seconds(3.0),
        stamina: Seconds(26.0),
        repath: Seconds(0.45),
        contact_points: 16,
        protects_within: 260.0,
        crowd_time: Seconds(1.1),
        attack: Some(AttackSpec {
            weapon: Weapon::Beam,
            nearest: 140.0,
            farthest: 430.0,
            wind_up: Seconds(0.65),
            first: Seconds(1.4),
            repeat: Seconds(4.5),
            speed: 0.0,
            travel: 430.0,
            radius: 24.0,
            points: 10,
        }),
        trap: Some(TrapSpec {
            effect: TrapEffect::Beacon { reveals: Seconds(2.0) },
            after: Seconds(5.0),
            radius: 54.0,
            arming: Seconds(0.5),
            lasts: Seconds(10.0),
        }),
        roadblock_after: None,
    }
}

fn dog() -> PursuerSpec {
    PursuerSpec {
        target: TargetIndex(0),
        duty: Duty::Watchdog,
        speed: 320.0,
        radius: 22.0,
        sense: Sense::Scent,
        detection: 860.0,
        patience: Seconds(1.4),
        stamina: Seconds(22.0),
        repath: Seconds(0.22),
        contact_points: 12,
        protects_within: 210.0,
        crowd_time: Seconds(0.8),
        attack: Some(AttackSpec {
            weapon: Weapon::Lunge,
            nearest: 120.0,
            farthest: 360.0,
            wind_up: Seconds(0.45),
            first: Seconds(1.0),
            repeat: Seconds(4.2),
            speed: 720.0,
            travel: 220.0,
            radius: 22.0,
            points: 14,
        }),
        trap: Some(TrapSpec {
            effect: TrapEffect::Sticky { recovery: Seconds(1.2) },
            after: Seconds(4.0),
            radius: 42.0,
            arming: Seconds(1.0),
            lasts: Seconds(14.0),
        }),
        roadblock_after: None,
    }
}

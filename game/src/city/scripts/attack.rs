use super::Weapon;
use super::{Draft, Enlist, Site, Turn};
use crate::city::effects::Burst;
use crate::fields::*;
use crate::stage::motion::slide;
use crate::stage::{Anchor, Mark, Sticker, faded};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{AttackSpec, ChaseEvent, Event, Stance};
use rules::{Seconds, Vec2};

/// From one chevron of a warning to the next, in game units.
const CHEVRON_GAP: f32 = 56.0;
const FLASH_SECONDS: f32 = 0.3;

/// This pursuer stops, shows a line on the ground, and then attacks along it. Times are seconds,
/// and distances game units.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c3a")]
#[visit(optional)]
pub struct Attack {
    /// A Net holds the frog, which pays only if it cannot tear free. A Beam takes no time.
    pub weapon: InheritableVariable<Weapon>,
    /// It does not attack a frog that is nearer than this.
    #[reflect(min_value = 0.0, max_value = 2000.0, step = 10.0, tag = "units")]
    pub nearest: InheritableVariable<f32>,
    /// It does not attack a frog that is farther than this.
    #[reflect(min_value = 0.0, max_value = 2000.0, step = 10.0, tag = "units")]
    pub farthest: InheritableVariable<f32>,
    /// How long it stands and shows the line of the attack.
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05, tag = "seconds")]
    pub wind_up: InheritableVariable<f32>,
    /// The wait from the start of a chase to the first warning.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub first: InheritableVariable<f32>,
    /// The wait from one attack to the next warning.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub repeat: InheritableVariable<f32>,
    /// How fast a Net or a Lunge goes.
    #[reflect(min_value = 1.0, max_value = 3000.0, step = 10.0, tag = "units/s")]
    pub speed: InheritableVariable<f32>,
    /// How far the attack goes.
    #[reflect(min_value = 1.0, max_value = 2000.0, step = 10.0, tag = "units")]
    pub travel: InheritableVariable<f32>,
    /// Half the width of the attack.
    #[reflect(min_value = 1.0, max_value = 200.0, step = 1.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
    /// What a hit costs the frog.
    #[reflect(min_value = 0.0, max_value = 1000.0, tag = "points")]
    pub points: InheritableVariable<u32>,
    /// The way that it last aimed.
    #[reflect(hidden)]
    #[visit(skip)]
    line: Vec2,
    /// From 1 down to 0 after a beam.
    #[reflect(hidden)]
    #[visit(skip)]
    flash: f32,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            weapon: Default::default(),
            nearest: 170.0.into(),
            farthest: 520.0.into(),
            wind_up: 0.8.into(),
            first: 1.0.into(),
            repeat: 6.0.into(),
            speed: 520.0.into(),
            travel: 700.0.into(),
            radius: 26.0.into(),
            points: 22.into(),
            line: Default::default(),
            flash: Default::default(),
        }
    }
}

impl ScriptTrait for Attack {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Attack {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if let Some(pursuer) = draft.own_pursuer(site, "Attack") {
            pursuer.attack = Some(AttackSpec {
                weapon: (*self.weapon).into(),
                nearest: *self.nearest,
                farthest: *self.farthest,
                wind_up: Seconds(*self.wind_up),
                first: Seconds(*self.first),
                repeat: Seconds(*self.repeat),
                speed: *self.speed,
                travel: *self.travel,
                radius: *self.radius,
                points: *self.points,
            });
        }
    }
}

impl Attack {
    fn animate(&mut self, turn: &mut Turn) {
        let Some((chase, _, at)) = turn.own_chase() else { return };
        self.line = chase.stance.direction().unwrap_or(self.line);
        let has_fired = turn
            .show
            .events
            .iter()
            .any(|event| matches!(event, Event::Chase { what: ChaseEvent::Attacked(_), .. }));
        self.flash = if has_fired { 1.0 } else { slide(self.flash, 0.0, FLASH_SECONDS) };
        let mut light = self.flash;
        match chase.stance {
            Stance::Aiming { left, .. } => {
                let wound = 1.0 - left.seconds().0 / *self.wind_up;
                self.warn(turn, at, wound);
                light = 0.25 + 0.3 * wound;
            }
            Stance::Lunging { .. } => turn.show.effects.burst(Burst::DUST, Anchor::new(at, 6.0)),
            Stance::Running => {}
        }
        if *self.weapon == Weapon::Beam && light > 0.0 {
            let to = self.steps(turn, at).last().unwrap_or(at);
            let tint = faded(Color::WHITE, light);
            turn.show.marks.push(Mark::Lane {
                picture: "threats/beam",
                from: at,
                to,
                width: 4.0 * *self.radius,
                tint,
            });
        }
        if let Some(net) = chase.net {
            let tilt = 9.0 * turn.show.idle_seconds(turn.city);
            let tint = faded(Color::WHITE, 0.3);
            turn.show.marks.extend([
                Mark::Flat {
                    picture: "fx/shadow",
                    at: net.position,
                    radius: *self.radius,
                    turn: 0.0,
                    tint,
                },
                Mark::Standing(Sticker {
                    tilt,
                    scale: 1.3,
                    ..Sticker::new("pursuers/net", Anchor::new(net.position, 54.0))
                }),
            ]);
        }
    }

    /// Chevrons along the line, which fill from the pursuer's end as it winds up.
    fn warn(&self, turn: &mut Turn, from: Vec2, wound: f32) {
        for at in self.steps(turn, from).collect::<Vec<_>>() {
            let is_filled = at.distance(from) <= wound * *self.travel;
            let tint = turn.show.art.colour(if is_filled { "coral" } else { "amber" });
            let radius = *self.radius * if is_filled { 1.15 } else { 0.85 };
            turn.show.marks.push(Mark::Flat {
                picture: "threats/chevron",
                at,
                radius,
                turn: self.line.heading(),
                tint,
            });
        }
    }

    /// Points along the line, as far as the first wall.
    fn steps(&self, turn: &Turn, from: Vec2) -> impl Iterator<Item = Vec2> {
        let steps = (1..=(*self.travel / CHEVRON_GAP).ceil() as u8)
            .map(move |step| from + self.line * (CHEVRON_GAP * f32::from(step)));
        steps.take_while(move |&at| turn.city.is_in_sight(from, at))
    }
}

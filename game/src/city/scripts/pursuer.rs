use super::{Draft, Enlist, Site, Turn};
use super::{Duty, Sense};
use crate::city::aim::silhouette;
use crate::city::effects::Burst;
use crate::fields::*;
use crate::stage::motion::TICK_SECONDS;
use crate::stage::{Act, Anchor, Mark, Mood, Pool, Sticker};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{
    Chase, ChaseEvent, Event, PursuerSpec, ShotOutcome, Stance, TargetIndex, TargetState,
};
use rules::{Game, Seconds, Vec2};

const DEFLECTION_SECONDS: f32 = 0.28;

/// This target stays away until the frog loses a struggle, and then gives chase. Times are
/// seconds, and distances game units.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c39")]
#[visit(optional)]
pub struct Pursuer {
    /// Whose call it answers. Animal Control comes for food, Security for things and buildings,
    /// and the Watchdog for creatures.
    pub duty: InheritableVariable<Duty>,
    /// How fast it runs.
    #[reflect(min_value = 1.0, max_value = 1000.0, step = 5.0, tag = "units/s")]
    pub speed: InheritableVariable<f32>,
    /// The radius of its body.
    #[reflect(min_value = 8.0, max_value = 100.0, step = 1.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
    /// Tracking works round corners, Sight stops at walls, and Scent goes through them but not
    /// into the air.
    pub sense: InheritableVariable<Sense>,
    /// From how far it finds the frog.
    #[reflect(min_value = 1.0, max_value = 2000.0, step = 10.0, tag = "units")]
    pub detection: InheritableVariable<f32>,
    /// How long it searches for a frog that it has lost.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub patience: InheritableVariable<f32>,
    /// The longest that it chases.
    #[reflect(min_value = 1.0, max_value = 600.0, step = 1.0, tag = "seconds")]
    pub stamina: InheritableVariable<f32>,
    /// How often it plans its route again.
    #[reflect(min_value = 0.05, max_value = 5.0, step = 0.01, tag = "seconds")]
    pub repath: InheritableVariable<f32>,
    /// What its touch costs.
    #[reflect(min_value = 0.0, max_value = 1000.0, tag = "points")]
    pub contact_points: InheritableVariable<u32>,
    /// Security and the Watchdog stop shots at their own sort of target this near to them.
    #[reflect(min_value = 0.0, max_value = 2000.0, step = 10.0, tag = "units")]
    pub protects_within: InheritableVariable<f32>,
    /// How long a frog must stay in a crowd to lose it.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub crowd_time: InheritableVariable<f32>,
    /// How long into a chase it closes a road. 0 for never.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 0.05, tag = "seconds")]
    pub roadblock_after: InheritableVariable<f32>,
    /// Where it last turned the tongue aside, from itself, and how long ago.
    #[reflect(hidden)]
    #[visit(skip)]
    deflection: Option<(Vec2, f32)>,
}

impl Default for Pursuer {
    fn default() -> Self {
        Self {
            duty: Default::default(),
            speed: 250.0.into(),
            radius: 28.0.into(),
            sense: Default::default(),
            detection: 920.0.into(),
            patience: 4.0.into(),
            stamina: 32.0.into(),
            repath: 0.35.into(),
            contact_points: 20.into(),
            protects_within: 0.0.into(),
            crowd_time: 1.75.into(),
            roadblock_after: 0.0.into(),
            deflection: Default::default(),
        }
    }
}

impl ScriptTrait for Pursuer {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Pursuer {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if draft.own_target(site, "Pursuer").is_none() {
            return;
        }
        draft.pursuers.push(PursuerSpec {
            target: TargetIndex(draft.piece.targets.len() - 1),
            duty: (*self.duty).into(),
            speed: *self.speed,
            radius: *self.radius,
            sense: (*self.sense).into(),
            detection: *self.detection,
            patience: Seconds(*self.patience),
            stamina: Seconds(*self.stamina),
            repath: Seconds(*self.repath),
            contact_points: *self.contact_points,
            protects_within: *self.protects_within,
            crowd_time: Seconds(*self.crowd_time),
            attack: None,
            trap: None,
            roadblock_after: (*self.roadblock_after != 0.0)
                .then_some(Seconds(*self.roadblock_after)),
        });
    }
}

impl<'a> Turn<'a> {
    /// The chase that this node is the pursuer in, with its figures and its place.
    pub(super) fn own_chase(&self) -> Option<(&'a Chase, &'a PursuerSpec, Vec2)> {
        let chase = self.city.state().chase.as_ref()?;
        let (spec, at) = self.city.pursuer()?;
        (self.show.cast.targets.id(self.node) == Some(chase.pursuer)).then_some((chase, spec, at))
    }
}

/// How a pursuer carries itself.
pub(super) fn bearing(chase: &Chase, state: &TargetState, time: f32) -> Act {
    let mut act = Act::default();
    match chase.stance {
        Stance::Aiming { .. } => {
            act.moods.set(Mood::Open, true);
            act.stretch(-0.07 + 0.02 * (time * 40.0).sin());
        }
        Stance::Lunging { .. } => {
            act.moods.set(Mood::Open, true);
            (act.lift, act.stride) = (22.0, 0.8);
            act.stretch(-0.15);
        }
        Stance::Running if state.moving => {
            let step = (time * 17.0).sin();
            (act.stride, act.lift, act.tilt) = (0.6 * step, 8.0 * step.abs(), 0.03 * step);
        }
        Stance::Running => act.nod = 0.2 * (time * 4.0).sin(),
    }
    act.moods.set(Mood::Full, !chase.lost_for.is_zero() && chase.stance == Stance::Running);
    act
}

impl Pursuer {
    fn animate(&mut self, turn: &mut Turn) {
        let Some((chase, _, at)) = turn.own_chase() else { return };
        self.deflection = self.deflection.map(|(tip, age)| (tip, age + TICK_SECONDS));
        for event in &turn.show.events {
            match *event {
                Event::TongueShot { outcome: ShotOutcome::Deflected, tip, .. } => {
                    self.deflection = Some((tip - at, 0.0))
                }
                Event::Chase { what: ChaseEvent::Began, .. } => {
                    turn.show.effects.burst(Burst::POOF, Anchor::new(at, 40.0))
                }
                _ => {}
            }
        }
        if let Some((tip, age)) = self.deflection.filter(|(_, age)| *age < DEFLECTION_SECONDS) {
            let scale = if turn.show.calm { 1.2 } else { 0.9 + 2.0 * age };
            let shield =
                Sticker { scale, ..Sticker::new("pursuers/shield", Anchor::new(at + tip, 50.0)) };
            turn.show.marks.push(Mark::Floating(shield));
        }
        turn.show.pools.push(Pool { at, radius: 170.0, strength: 0.8 });
        // Over everything, so that a pursuer behind a house is never a surprise.
        let (middle, half) = silhouette(turn.graph, turn.node(), &turn.show.art);
        let picture =
            if chase.lost_for.is_zero() { "pursuers/badge-alert" } else { "pursuers/badge-search" };
        let anchor = Anchor { at, ..middle }.shifted(Vec2::new(0.0, -half.y - 22.0));
        turn.show.marks.push(Mark::Floating(Sticker::new(picture, anchor)));
    }
}

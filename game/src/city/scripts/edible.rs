use super::{Draft, Enlist, Site, Struggle, Turn};
use crate::city::aim::silhouette;
use crate::city::effects::Burst;
use crate::city::show::stretch_to;
use crate::fields::*;
use crate::stage::motion::{Spring, TICK_SECONDS, arc, slide};
use crate::stage::space::Place;
use crate::stage::{Act, Anchor, Mark, Mood, Sticker, faded};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Vec2;
use rules::city::{Event, Kind, Motion, Readiness, TargetId, TargetSpec, TargetState, Tier};

/// Badges show on targets within this many tongue lengths.
const BADGE_RANGE: f32 = 1.7;
const SPIT_SECONDS: f32 = 0.35;

/// The smallest frog that can eat a thing.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c21")]
pub enum Size {
    #[default]
    Small,
    Growing,
    Large,
    Enormous,
}

/// What sort of thing a target is. Parts and buildings never come back; the rest restock.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c22")]
pub enum Sort {
    #[default]
    Food,
    Living,
    Object,
    Vehicle,
    Part,
    Building,
}

/// The frog can eat this node. The node's name is the name that players see.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c0a")]
#[visit(optional)]
pub struct Edible {
    /// The base of its points and its growth.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    pub value: InheritableVariable<u32>,
    /// The smallest frog that can eat it.
    pub tier: InheritableVariable<Size>,
    pub kind: InheritableVariable<Sort>,
    /// The radius of its body and its hit area, in game units.
    #[reflect(min_value = 8.0, max_value = 400.0, step = 1.0)]
    pub hit_radius: InheritableVariable<f32>,
    /// Worth more points and growth, and slow to come back.
    pub rare: InheritableVariable<bool>,
    /// Found in a dangerous place, and worth more points.
    pub dangerous: InheritableVariable<bool>,
    #[reflect(hidden)]
    #[visit(skip)]
    wobble: Spring,
    /// From 1 down to 0 while it flies out of the frog's mouth.
    #[reflect(hidden)]
    #[visit(skip)]
    spat: f32,
    /// From 0 to 1 as its ring and badges fade in.
    #[reflect(hidden)]
    #[visit(skip)]
    noticed: f32,
}

impl Default for Edible {
    fn default() -> Self {
        Self {
            value: 16.into(),
            tier: Size::Small.into(),
            kind: Sort::Food.into(),
            hit_radius: 28.0.into(),
            rare: false.into(),
            dangerous: false.into(),
            wobble: Spring::default(),
            spat: 0.0,
            noticed: 0.0,
        }
    }
}

impl Enlist for Edible {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if draft.cast.target(site.handle).is_some() {
            return draft.complain(site, "it has two Edible scripts", "remove one of them");
        }
        let id = TargetId(draft.targets.len());
        let kind = match *self.kind {
            Sort::Food => Kind::Food,
            Sort::Living => Kind::Living,
            Sort::Object => Kind::Object,
            Sort::Vehicle => Kind::Vehicle,
            Sort::Part => Kind::Part,
            Sort::Building => Kind::Building,
        };
        match (kind, site.building.and_then(|building| draft.buildings.get_mut(building.0))) {
            (Kind::Part, Some(building)) => building.parts.push(id),
            (Kind::Building, Some(building)) => building.whole = Some(id),
            _ => {}
        }
        site.owner = Some(id);
        draft.cast.targets.push(site.handle);
        draft.targets.push(TargetSpec {
            name: site.node.name_owned(),
            position: site.place.at,
            radius: *self.hit_radius,
            value: *self.value,
            tier: Tier::ALL[*self.tier as usize],
            kind,
            rare: *self.rare,
            dangerous: *self.dangerous,
            struggle: None,
            motion: Motion::Still,
            hazard: None,
            building: site.building,
        });
    }
}

impl Edible {
    fn animate(&mut self, turn: &mut Turn) {
        let Some((id, (spec, state))) =
            turn.show.cast.target(turn.node).and_then(|id| Some((id, turn.city.target(id)?)))
        else {
            return;
        };
        self.react(id, turn);
        let carried = turn.show.lash.filter(|lash| lash.carries(id)).map(|lash| lash.reeled());
        if state.is_present() {
            self.advertise(id, spec, state, turn);
        }
        // A building is more than one picture, and its own script folds it.
        if spec.kind == Kind::Building {
            return;
        }
        let swallowed = match carried {
            _ if state.is_present() => self.spat,
            Some(reeled) => reeled,
            None => return turn.perform(Act { opacity: 0.0, ..Act::default() }),
        };
        let strain = turn.node().try_get_script::<Struggle>().and_then(|struggle| struggle.strain);
        let mut act =
            strain.unwrap_or_else(|| gait(spec, state, turn.show.idle_seconds(turn.city)));
        act.moods.set(Mood::Alarm, act.moods.has(Mood::Alarm) || swallowed > 0.0);
        act.stretch(self.wobble.tick());
        act.squash = act.squash * (1.0 - 0.7 * swallowed);
        act.lift += 70.0 * turn.city.frog_tuning().visual_scale * swallowed + 50.0 * arc(swallowed);
        act.tilt += swallowed;
        // What has never moved keeps the way that the designer turned it.
        let heading = if state.moving { state.heading } else { Place::of(turn.node()).facing() };
        turn.stand(state.position.lerp(turn.show.mouth.at, swallowed), heading);
        turn.perform(act);
    }

    fn react(&mut self, id: TargetId, turn: &mut Turn) {
        self.spat = slide(self.spat, 0.0, SPIT_SECONDS);
        for event in &turn.show.events {
            match *event {
                Event::Spat { target, .. } if target == id => {
                    self.spat = f32::from(!turn.show.calm)
                }
                Event::Restocked { target, at } if target == id => {
                    self.wobble.kick(0.4);
                    turn.show.effects.burst(Burst::POOF, Anchor::new(at, 20.0));
                }
                Event::TongueShot { target, .. } if target == Some(id) => self.wobble.kick(-0.12),
                _ => {}
            }
        }
    }

    /// A ring lies under what can be swallowed now, and badges over what is special.
    fn advertise(&mut self, id: TargetId, spec: &TargetSpec, state: &TargetState, turn: &mut Turn) {
        let (city, time) = (turn.city, turn.show.idle_seconds(turn.city));
        let in_sight =
            turn.show.can_be_picked(city, id) && city.frog().activity.tongue_on() != Some(id);
        let (stretch, edible) = (stretch_to(city, id), city.readiness(id) == Readiness::Edible);
        self.noticed = slide(self.noticed, f32::from(in_sight && stretch < BADGE_RANGE), 0.2);
        if in_sight && edible {
            let in_reach = stretch <= 1.0;
            let radius = (spec.radius + 22.0) * if spec.kind == Kind::Building { 2.1 } else { 1.0 };
            let tint =
                if in_reach { turn.show.art.colour("amber") } else { faded(Color::WHITE, 0.75) };
            let turning = if in_reach { time } else { 0.0 };
            turn.show.marks.push(Mark::Flat {
                picture: "fx/ring",
                at: state.position,
                radius,
                turn: turning,
                tint,
            });
        }
        if self.noticed == 0.0 {
            return;
        }
        let (middle, half) = silhouette(turn.graph, turn.node(), &turn.show.art);
        if spec.rare && !turn.show.calm && (time * 5.0).fract() < 5.0 * TICK_SECONDS {
            turn.show.effects.burst(Burst::TWINKLE, middle);
        }
        let badges = [
            (edible && spec.kind == Kind::Building, "fx/arrow"),
            (!edible, "fx/badge-big"),
            (edible && spec.struggle.is_some(), "fx/badge-fight"),
            (spec.rare, "fx/badge-rare"),
            (spec.dangerous || (spec.hazard.is_some() && !edible), "fx/badge-danger"),
        ];
        let badges: Vec<_> =
            badges.into_iter().filter_map(|(shown, picture)| shown.then_some(picture)).collect();
        for (index, &picture) in badges.iter().enumerate() {
            let across = (index as f32 - (badges.len() - 1) as f32 / 2.0) * 34.0;
            let anchor =
                middle.shifted(Vec2::new(across, 2.0 * (time * 3.0).sin() - half.y - 18.0));
            let badge = Sticker { picture, anchor, scale: 1.0, tilt: 0.0, opacity: self.noticed };
            // A building's badge is in its middle, where its own walls would hide it.
            let mark = if spec.kind == Kind::Building { Mark::Floating } else { Mark::Standing };
            turn.show.marks.push(mark(badge));
        }
    }
}

/// How a target carries itself when nothing has hold of it.
fn gait(spec: &TargetSpec, state: &TargetState, time: f32) -> Act {
    let mut act = Act::default();
    let pace = time * if state.is_fleeing() { 26.0 } else { 14.0 };
    match spec.kind {
        Kind::Vehicle if state.moving => {
            (act.roll, act.lift) = (time * 11.0, 1.5 * (time * 19.0).sin().abs())
        }
        _ if state.moving => (act.stride, act.lift) = (0.55 * pace.sin(), 7.0 * pace.sin().abs()),
        Kind::Food | Kind::Living => act.stretch(0.03 * (time * 3.2 + spec.position.x).sin()),
        _ => {}
    }
    act.moods.set(Mood::Alarm, state.is_fleeing());
    act
}

impl ScriptTrait for Edible {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

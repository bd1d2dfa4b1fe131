use super::{Draft, Enlist, Site, Size, Sort, Struggle, Turn, badges, pursuer};
use crate::city::effects::Burst;
use crate::city::show::struggle;
use crate::fields::*;
use crate::stage::motion::{Fader, Spring, arc, slide, smooth};
use crate::stage::space::Place;
use crate::stage::{Act, Anchor, Mood, Pool};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{
    Event, Happening, Kind, Owner, Presence, TargetId, TargetIndex, TargetSpec, TargetState,
};

const SPIT_SECONDS: f32 = 0.35;
/// How much of the way to the frog a loose thing is seen to be dragged, by the end of a struggle.
const DRAGGED: f32 = 0.35;
/// A star snack falls from this height, in game units, in this time.
const FALL: (f32, f32) = (900.0, 0.7);
/// What is left of the height of a shop's door that is rolled up.
const ROLLED_UP: f32 = 0.1;

/// The frog can eat this node. The node's name is the name that players see.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c0a")]
#[visit(optional)]
pub struct Edible {
    /// The base of its points and its growth.
    #[reflect(min_value = 1.0, max_value = 10000.0, tag = "points")]
    pub value: InheritableVariable<u32>,
    /// The smallest frog that can eat it.
    pub tier: InheritableVariable<Size>,
    /// Food, Living, Object and Vehicle come back after they are digested. A Part or a Building
    /// does not. It also decides which pursuer a lost struggle calls.
    pub kind: InheritableVariable<Sort>,
    /// The radius of its body and its hit area, in game units.
    #[reflect(min_value = 8.0, max_value = 400.0, step = 1.0, tag = "units")]
    pub hit_radius: InheritableVariable<f32>,
    /// Worth more points and growth, and slow to come back.
    pub rare: InheritableVariable<bool>,
    /// Found in a dangerous place, and worth more points.
    pub dangerous: InheritableVariable<bool>,
    /// The Field Guide entry that it counts for, such as "Park Find". Empty for its own name.
    #[reflect(tag = "entry")]
    pub entry: InheritableVariable<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    wobble: Spring,
    /// From 1 down to 0 while it flies out of the frog's mouth.
    #[reflect(hidden)]
    #[visit(skip)]
    spat: f32,
    /// From 1 down to 0 while it falls from the sky.
    #[reflect(hidden)]
    #[visit(skip)]
    falling: f32,
    /// Its badges.
    #[reflect(hidden)]
    #[visit(skip)]
    noticed: Fader,
    /// A pursuer that gives up, and the food of an event that is over, fade away.
    #[reflect(hidden)]
    #[visit(skip)]
    out: Fader,
    #[reflect(hidden)]
    #[visit(skip)]
    raised: Fader,
    #[reflect(hidden)]
    #[visit(skip)]
    overhanging: Fader,
    /// Trails the share of a struggle that the frog has won.
    #[reflect(hidden)]
    #[visit(skip)]
    dragged: Fader,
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
            entry: Default::default(),
            falling: 0.0,
            noticed: Fader::default(),
            out: Fader::default(),
            raised: Fader::default(),
            overhanging: Fader::default(),
            dragged: Fader::default(),
        }
    }
}

impl Enlist for Edible {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        if draft.roles.targets.contains(&site.handle) {
            return draft.complain(site, "it has two Edible scripts", "remove one of them");
        }
        let (id, kind) = (TargetIndex(draft.piece.targets.len()), (*self.kind).into());
        match (kind, site.building.and_then(|building| draft.piece.buildings.get_mut(building.0))) {
            (Kind::Part, Some(building)) => building.parts.push(id),
            (Kind::Building, Some(building)) => building.whole = Some(id),
            _ => {}
        }
        site.owner = Some(Owner::Target(id));
        draft.roles.targets.push(site.handle);
        draft.piece.targets.push(TargetSpec {
            entry: Some(self.entry.to_string()).filter(|entry| !entry.is_empty()),
            tier: (*self.tier).into(),
            kind,
            rare: *self.rare,
            dangerous: *self.dangerous,
            building: site.building,
            ..TargetSpec::new(site.node.name(), site.place.at, *self.hit_radius, *self.value)
        });
    }
}

impl Edible {
    fn animate(&mut self, turn: &mut Turn) {
        let (city, id) = (turn.city, turn.show.cast.targets.id(turn.node));
        let Some((id, (spec, state))) = id.and_then(|id| Some((id, city.target(id)?))) else {
            return;
        };
        self.react(id, spec, turn);
        if state.is_present() {
            badges::advertise(id, &mut self.noticed, turn);
        }
        // A building is more than one picture, and its own script folds it.
        if spec.kind == Kind::Building {
            return;
        }
        let out = self.out.toward(state.is_present(), 0.4);
        let (swallowed, opacity) = match turn.show.lash.filter(|lash| lash.carries(id)) {
            _ if state.is_present() => (self.spat, 1.0),
            Some(lash) => (lash.reeled(), 1.0),
            None if state.presence == Presence::Waiting && out > 0.0 => (0.0, out),
            None => return turn.perform(Act { opacity: 0.0, ..Act::default() }),
        };
        let (time, chase) =
            (turn.show.idle_seconds(city), turn.own_chase().map(|(chase, ..)| chase));
        let strain = turn.node().try_get_script::<Struggle>().and_then(|struggle| struggle.strain);
        let bearing = chase.map(|chase| pursuer::bearing(chase, state, time));
        let mut act =
            Act { opacity, ..strain.or(bearing).unwrap_or_else(|| gait(spec, state, time)) };
        act.moods.set(Mood::Alarm, act.moods.has(Mood::Alarm) || swallowed > 0.0);
        act.stretch(self.wobble.tick());
        act.squash = act.squash * (1.0 - 0.7 * swallowed);
        act.lift += 70.0 * city.frog_tuning().visual_scale * swallowed + 50.0 * arc(swallowed);
        act.lift += FALL.0 * self.falling * self.falling;
        act.tilt += swallowed + 3.0 * self.falling;
        self.roll_up(&mut act, state, turn);
        act.opacity *= 1.0 - self.overhanging.toward(turn.show.overhangs_the_frog(city, id), 0.25);
        if spec.during == Some(Happening::Stars) || spec.rare {
            turn.show.pools.push(Pool { at: state.position, radius: 190.0, strength: opacity });
        }
        // What has never moved keeps the way that the designer turned it.
        let has_turned = state.moving || chase.is_some();
        let heading = if has_turned { state.heading } else { Place::of(turn.node()).facing() };
        let tugs = struggle(city).filter(|it| it.target == id && spec.kind != Kind::Part);
        let won = tugs.map_or(0.0, |it| it.done as f32 / it.needed.max(1) as f32);
        let dragged = self.dragged.toward(if turn.show.calm { 0.0 } else { won }, 0.5);
        let share = DRAGGED * dragged + (1.0 - DRAGGED * dragged) * swallowed;
        turn.stand(state.position.lerp(turn.show.mouth.at, share), heading);
        turn.perform(act);
    }

    /// Rolls a shop's door up to its lintel, where it is out of sight.
    fn roll_up(&mut self, act: &mut Act, state: &TargetState, turn: &Turn) {
        let raised =
            smooth(self.raised.toward(state.raised, if turn.show.calm { 0.01 } else { 0.5 }));
        let height = turn
            .node()
            .cast::<crate::stage::nodes::Cutout>()
            .map_or(0.0, |door| door.frame(&turn.show.art).size().y);
        act.squash.y *= 1.0 - (1.0 - ROLLED_UP) * raised;
        act.lift += height * (1.0 - ROLLED_UP) * raised;
        act.opacity *= f32::from(raised < 1.0);
    }

    fn react(&mut self, id: TargetId, spec: &TargetSpec, turn: &mut Turn) {
        self.spat = slide(self.spat, 0.0, SPIT_SECONDS);
        let was_falling = self.falling > 0.0;
        self.falling = slide(self.falling, 0.0, FALL.1);
        let mut has_landed = was_falling && self.falling == 0.0;
        for event in &turn.show.events {
            match *event {
                Event::Spat { target, .. } if target == id => {
                    self.spat = f32::from(!turn.show.calm)
                }
                Event::Restocked { target, .. } if target == id => {
                    self.falling =
                        f32::from(spec.during == Some(Happening::Stars) && !turn.show.calm);
                    has_landed = self.falling == 0.0;
                }
                Event::TongueShot { target, .. } if target == Some(id) => self.wobble.kick(-0.12),
                _ => {}
            }
        }
        if let Some((_, state)) = turn.city.target(id).filter(|_| has_landed) {
            self.wobble.kick(0.4);
            turn.show.effects.burst(Burst::POOF, Anchor::new(state.position, 20.0));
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

use super::{Draft, Enlist, Site, Struggle, Turn, damage};
use crate::audio::Effect;
use crate::city::effects::Burst;
use crate::city::reading::draft::DoorstepSpec;
use crate::fields::*;
use crate::stage::motion::{Fader, Spring, arc, slide, smooth};
use crate::stage::nodes::Block;
use crate::stage::space::Place;
use crate::stage::{Act, Anchor};
use fyrox::core::algebra::Vector3;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{BuildingId, BuildingIndex, BuildingSpec, Event};
use rules::{Game, Vec2};

const LID_SECONDS: f32 = 0.25;
/// How far a lid rises as it fades, in game units.
const LID_RISE: f32 = 70.0;
/// What is left of the height of a wall between the camera and the room.
const WALL_STUB: f32 = 0.12;
const UNFOLD_SECONDS: f32 = 0.5;
/// How high it is swung on its way into the frog, in game units.
const HOIST: f32 = 110.0;
/// How far a building leans for each unit of height, and the share of its height that it loses,
/// with each part that goes.
const SAG_LEAN: Vec2 = Vec2::new(0.034, -0.01);
const SAG_SINK: f32 = 0.035;

/// A building that the frog can walk into and eat in stages. Put it on the Ground that is its
/// floor. Its parts are the Edible nodes under it whose kind is Part.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c0b")]
#[visit(optional)]
pub struct Building {
    /// Whether the parts must be eaten in the order that they are listed in the scene.
    pub ordered: InheritableVariable<bool>,
    /// Where it stands in its lot, and at what scale, when nothing has hold of it.
    #[reflect(hidden)]
    #[visit(skip)]
    home: Option<(Place, Vector3<f32>)>,
    /// From 0 to 1 as the lid comes off.
    #[reflect(hidden)]
    #[visit(skip)]
    open: f32,
    /// From 0 to 1 as it goes into the frog.
    #[reflect(hidden)]
    #[visit(skip)]
    folded: f32,
    /// Trails the number of parts that are gone.
    #[reflect(hidden)]
    #[visit(skip)]
    sag: Fader,
    #[reflect(hidden)]
    #[visit(skip)]
    shudder: Spring,
}

impl Enlist for Building {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        let Some(footprint) = site.area(None) else {
            return draft.complain(
                site,
                "a Building needs a floor",
                "put the script on a Ground node",
            );
        };
        site.building = Some(BuildingIndex(draft.piece.buildings.len()));
        draft.roles.buildings.push(site.handle);
        let (name, ordered) = (site.node.name_owned(), *self.ordered);
        draft.piece.buildings.push(BuildingSpec {
            name,
            footprint,
            whole: None,
            ordered,
            parts: Vec::new(),
            doors: Vec::new(),
        });
    }
}

impl Building {
    fn animate(&mut self, turn: &mut Turn) {
        let Some(id) = turn.show.cast.buildings.id(turn.node) else { return };
        self.open = slide(self.open, f32::from(turn.show.is_open(turn.city, id)), LID_SECONDS);
        self.fold(id, turn);
        self.cut_away(turn);
    }

    fn fold(&mut self, id: BuildingId, turn: &mut Turn) {
        let (node, origin) = (turn.node(), turn.city.origin(id.lot));
        let own = Place { at: Place::of(node).at - origin, ..Place::of(node) };
        let (home, scale) = *self.home.get_or_insert((own, **node.local_transform().scale()));
        let home = Place { at: origin + home.at, ..home };
        let Some(building) = turn.city.level().building(id) else { return };
        let Some(whole) = building.whole.map(|whole| id.lot.with(whole)) else { return };
        self.folded = match turn.show.lash.filter(|lash| lash.carries(whole)) {
            _ if turn.city.is_present(whole) => slide(self.folded, 0.0, UNFOLD_SECONDS),
            Some(lash) => lash.reeled(),
            None => 1.0,
        };
        if turn.show.calm {
            self.folded = self.folded.round();
        }
        for event in &turn.show.events {
            match *event {
                Event::Swallow { target, .. } if target == whole => {
                    turn.show.effects.burst(Burst::RUBBLE, Anchor::new(home.at, 40.0));
                    turn.show.effects.burst(Burst::WRECKAGE, Anchor::new(home.at, 160.0));
                }
                Event::Swallow { target, .. }
                    if target.lot == id.lot && building.parts.contains(&target.index) =>
                {
                    self.shudder.kick(1.0);
                    turn.show.sounds.push(Effect::Creak);
                    let scar = Anchor::new(turn.city.own_position(target), 60.0);
                    turn.show.effects.burst(Burst::POOF.times(1.6), scar);
                    turn.show.effects.burst(Burst::DEBRIS, scar);
                }
                _ => {}
            }
        }
        let (parts_gone, shudder) = (turn.city.parts_gone(id), self.shudder.tick());
        let sag =
            self.sag.toward(parts_gone as f32, 0.3) + if turn.show.calm { 0.0 } else { shudder };
        let strain = turn.node().try_get_script::<Struggle>().and_then(|struggle| struggle.strain);
        let strain = strain.filter(|_| !turn.show.calm).unwrap_or_default();
        let (across, up) = (
            1.0 - 0.95 * self.folded,
            (1.0 - 0.95 * self.folded) * strain.squash.y.sqrt() * (1.0 - SAG_SINK * sag),
        );
        turn.stand(
            home.at.lerp(turn.show.mouth.at, self.folded),
            home.facing() + 0.12 * strain.tilt + 1.4 * self.folded,
        );
        turn.graph[turn.node]
            .local_transform_mut()
            .set_scale(scale.component_mul(&Vector3::new(across, across, up)));
        let lean = SAG_LEAN * sag;
        let lift = HOIST * arc(self.folded) + turn.show.mouth.lift * self.folded;
        turn.perform(Act { opacity: f32::from(self.folded < 1.0), lean, lift, ..Act::default() });
        if self.folded > 0.0 {
            damage::ruin(turn, building.footprint.shifted(origin), self.folded);
        }
        if self.folded == 0.0 && self.open < 1.0 {
            damage::mark(turn, parts_gone, lean, 1.0 - self.open);
        }
    }

    /// Lifts the lid, and sinks the walls that stand between the camera and the room.
    fn cut_away(&self, turn: &mut Turn) {
        let (centre, ahead) =
            (Place::of(turn.node()).at, Vec2::from_heading(turn.show.camera_heading));
        let open = if turn.show.calm { self.open.round() } else { smooth(self.open) };
        for index in 0..turn.node().children().len() {
            let child = turn.node().children()[index];
            let Some(block) = turn.graph[child].cast_mut::<Block>() else { continue };
            block.act = Act::default();
            if *block.lid {
                (block.act.lift, block.act.opacity) = (LID_RISE * open, 1.0 - open);
            } else {
                let place = Place::of(block);
                let normal = Vec2::from_heading(place.turn);
                let outward = normal * normal.dot(place.at - centre).signum();
                let in_the_way = smooth(-outward.dot(ahead) * 4.0 - 0.6);
                block.act.squash.y = 1.0 - (1.0 - WALL_STUB) * open * in_the_way;
            }
        }
    }
}

impl ScriptTrait for Building {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

/// A frog that stands here sees into the Building that this node is under.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c0c")]
#[visit(optional)]
pub struct Doorstep {
    /// How near the frog's body must come, in game units.
    #[reflect(min_value = 0.0, max_value = 500.0, step = 5.0, tag = "units")]
    pub radius: InheritableVariable<f32>,
}

impl Default for Doorstep {
    fn default() -> Self {
        Self { radius: 60.0.into() }
    }
}

impl ScriptTrait for Doorstep {}

impl Enlist for Doorstep {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        match site.building {
            Some(building) => {
                draft.piece.buildings[building.0].doors.push(site.place.at);
                draft.roles.doorsteps.push(DoorstepSpec {
                    building,
                    at: site.place.at,
                    radius: *self.radius,
                });
            }
            None => draft.complain(
                site,
                "a Doorstep belongs to no building",
                "move it under a Building node",
            ),
        }
    }
}

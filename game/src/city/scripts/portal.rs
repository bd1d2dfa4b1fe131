use super::{Destination, Size};
use super::{Draft, Enlist, Site, Turn};
use crate::city::aim::silhouette;
use crate::city::effects::Burst;
use crate::fields::*;
use crate::stage::motion::{Fader, TICK_SECONDS};
use crate::stage::space::Place;
use crate::stage::{Act, Mark, Pool, Sticker, faded};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{Access, Leads, PortalIndex, PortalSpec};
use rules::profile::EntryId;
use rules::{Game, Vec2};

/// The name of a portal's child that marks where the frog stands.
pub const LANDING: &str = "Landing";
/// A portal's sign shows from this far, in game units.
const NOTICED_WITHIN: f32 = 760.0;

/// A tap on this node takes the frog somewhere else. Its child named Landing marks where the frog
/// stands to use it, and where it comes back to.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c31")]
#[visit(optional)]
pub struct Portal {
    /// What is on the other side. Back is the way out of a room. Starfall is hidden until the clues
    /// reveal it.
    pub leads: InheritableVariable<Destination>,
    /// The room on the other side, if it leads to a Room.
    #[reflect(tag = "room")]
    pub room: InheritableVariable<String>,
    /// The smallest frog that may use it.
    pub tier: InheritableVariable<Size>,
    /// The portal is hidden until this target is eaten.
    #[reflect(tag = "target")]
    pub hidden_behind: InheritableVariable<String>,
    /// The portal is hidden until the player has discovered this Field Guide entry.
    #[reflect(tag = "entry")]
    pub revealed_by: InheritableVariable<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    shown: Fader,
    #[reflect(hidden)]
    #[visit(skip)]
    noticed: Fader,
}

impl ScriptTrait for Portal {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Enlist for Portal {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        let mut children = site.node.children().iter().map(|&child| &site.graph[child]);
        let Some(landing) = children.find(|child| child.name() == LANDING) else {
            return draft.complain(
                site,
                "its Portal has no landing",
                "add a child named Landing, on open ground",
            );
        };
        let leads = match *self.leads {
            // With nowhere to lead, they are scenery.
            Destination::Starfall | Destination::FromStarfall if draft.is_trial => return,
            Destination::Starfall => Leads::Starfall,
            Destination::FromStarfall => Leads::FromStarfall,
            Destination::Back => Leads::Back,
            Destination::Loosejaw => Leads::SideGame(rules::SideGame::Loosejaw),
            Destination::Aninomaly => Leads::SideGame(rules::SideGame::Aninomaly),
            Destination::MostImportantPerson => Leads::SideGame(rules::SideGame::Hero),
            // Until the reader has followed the link.
            Destination::Room => {
                draft.links.push((PortalIndex(draft.piece.portals.len()), self.room.to_string()));
                Leads::Back
            }
        };
        draft.roles.portals.push(site.handle);
        draft.piece.portals.push(PortalSpec {
            name: site.node.name_owned(),
            position: site.place.at,
            landing: Place::settled(landing).at,
            leads,
            tier: (*self.tier).into(),
            hidden_behind: None,
            revealed_by: (!self.revealed_by.is_empty())
                .then(|| EntryId::from_name(&self.revealed_by)),
            building: site.building,
        });
    }

    fn resolve(&self, site: &Site, draft: &mut Draft) {
        let index = draft.roles.portals.iter().position(|&node| node == site.handle);
        if let Some(index) = index.filter(|_| !self.hidden_behind.is_empty()) {
            draft.piece.portals[index].hidden_behind =
                draft.target_named(site, "hidden_behind", &self.hidden_behind);
        }
    }
}

impl Portal {
    fn animate(&mut self, turn: &mut Turn) {
        let (city, time) = (turn.city, turn.show.idle_seconds(turn.city));
        let Some(id) = turn.show.cast.portals.id(turn.node) else { return };
        let (Some(spec), Some(landing)) = (city.level().portal(id), city.landing_of(id)) else {
            return;
        };
        // One that is hidden only because its building is eaten goes with the building.
        let is_carried_off = spec
            .building
            .and_then(|index| city.level().building(id.lot.with(index)))
            .is_some_and(|building| !city.is_standing(id.lot, building));
        let access = city.access(id);
        let shown = if is_carried_off {
            self.shown.hold()
        } else {
            self.shown.toward(access != Access::Hidden, 0.4)
        };
        turn.perform(Act { opacity: shown, ..Act::default() });

        let (middle, half) = silhouette(turn.graph, turn.node(), &turn.show.art);
        let is_star = matches!(spec.leads, Leads::Starfall | Leads::FromStarfall);
        if is_star && shown > 0.0 {
            turn.show.pools.push(Pool { at: middle.at, radius: 300.0, strength: shown });
            if !turn.show.calm && (time * 6.0).fract() < 6.0 * TICK_SECONDS {
                turn.show.effects.burst(Burst::TWINKLE.times(1.5), middle);
            }
        }
        let is_near = landing.distance(city.frog().position) < NOTICED_WITHIN;
        let is_offered =
            is_near && city.state().tutorial.is_none() && turn.show.can_be_entered(city, id);
        let noticed = self.noticed.toward(is_offered, 0.2);
        if noticed > 0.0 {
            let picture = if access == Access::Open { "fx/arrow" } else { "fx/badge-big" };
            let anchor = middle.shifted(Vec2::new(0.0, 4.0 * (time * 4.0).sin() - half.y - 14.0));
            let scale = if access == Access::Open { 0.7 } else { 1.0 };
            turn.show.marks.push(Mark::Floating(Sticker {
                scale,
                opacity: noticed,
                ..Sticker::new(picture, anchor)
            }));
        }
        if noticed > 0.0 && access == Access::Open {
            let tint = faded(turn.show.art.colour("mint"), noticed);
            turn.show.marks.push(Mark::Flat {
                picture: "fx/ripple",
                at: middle.at,
                radius: 72.0,
                turn: 0.0,
                tint,
            });
        }
    }
}

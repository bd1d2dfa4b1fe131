//! What the player's map shows.

use crate::Shape;
use crate::city::{BuildingId, City, District};
use serde::{Deserialize, Serialize};

/// A district that the frog has been to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// Which.
    pub district: District,
    /// The buildings there that it has come near to.
    pub buildings: Vec<BuildingId>,
}

impl City {
    /// What the map remembers of a district.
    pub fn visit(&self, district: District) -> Option<&Visit> {
        self.state.visits.iter().find(|visit| visit.district == district)
    }

    /// Puts the frog's district first. The map is bounded, and forgets the oldest but home.
    pub(super) fn note_visit(&mut self) {
        let (district, visits) = (self.state.area.district, &mut self.state.visits);
        let earlier = visits.iter().position(|visit| visit.district == district);
        let earlier = earlier.and_then(|index| visits.remove(index));
        visits.push_front(earlier.unwrap_or(Visit { district, buildings: Vec::new() }));
        if visits.len() > self.level.tuning.districts.most_visits as usize
            && let Some(oldest) = visits.iter().rposition(|visit| visit.district != District::HOME)
        {
            visits.remove(oldest);
        }
    }

    pub(in crate::city) fn note_buildings(&mut self) {
        let (frog, within) = (self.state.frog.position, self.level.tuning.districts.notice_within);
        let Some(visit) = self.state.visits.front_mut() else { return };
        for &(id, plot) in &self.survey.plots {
            if id.lot.district == visit.district
                && Shape::Box(plot).distance(frog) <= within
                && !visit.buildings.contains(&id)
            {
                visit.buildings.push(id);
            }
        }
    }
}

use super::{Fixture, GameKind};
use rules::profile::{Accessibility, Change, ProfileId, ProfileName, Volumes};
use rules::{aninomaly, hero, loosejaw};
use saves::Store;
use serde::de::DeserializeOwned;

/// The store, seen from the side of whoever is playing.
pub struct Keeper {
    pub store: Store,
    default_name: ProfileName,
    /// The settings that the scene being played turns on, whatever the profile says.
    insisted: Accessibility,
}

impl Keeper {
    pub(super) fn new(store: Store, default_name: ProfileName) -> Self {
        Self { store, default_name, insisted: Accessibility::default() }
    }

    pub(super) fn insist_on(&mut self, fixture: &Fixture) {
        self.insisted.larger_text = *fixture.larger_text;
        self.insisted.reduce_motion = *fixture.reduce_motion;
    }

    pub fn player(&self) -> Option<&ProfileId> {
        self.store.save().current().map(|profile| &profile.id)
    }

    /// The current player. If there is none, one is made, so that a child can just press Start.
    pub fn ensure_player(&mut self) -> ProfileId {
        if let Some(player) = self.player() {
            return player.clone();
        }
        let first = self.store.save().profiles().first().map(|profile| profile.id.clone());
        let id = first.clone().unwrap_or_else(saves::new_profile_id);
        self.change(match first {
            Some(id) => Change::SelectProfile(id),
            None => Change::CreateProfile(id.clone(), self.default_name.clone()),
        });
        id
    }

    /// Gives whether anything was new. A change is refused only when another running copy has
    /// deleted the profile, and then there is nothing left to record it in.
    pub fn change(&mut self, change: Change) -> bool {
        self.store.change(change).unwrap_or(false)
    }

    pub fn comfort(&self) -> Accessibility {
        let chosen = self.player().map(|player| self.store.save().accessibility(player));
        let mut comfort = chosen.unwrap_or_default();
        comfort.larger_text |= self.insisted.larger_text;
        comfort.reduce_motion |= self.insisted.reduce_motion;
        comfort
    }

    pub fn volumes(&self) -> Volumes {
        self.player().map(|player| self.store.save().volumes(player)).unwrap_or_default()
    }

    pub fn best_score(&self) -> u64 {
        self.player().map_or(0, |player| self.store.save().best_score(player))
    }

    /// The current player's game in progress. It reads the disk, and a bad file becomes a warning.
    pub fn saved<Bookmark: DeserializeOwned>(&mut self, kind: GameKind) -> Option<Bookmark> {
        let slot = kind.slot(self.player()?);
        self.store.resume(&slot).ok().flatten()
    }

    pub fn loosejaw(&self) -> loosejaw::Records {
        self.player().map(|player| self.store.save().loosejaw(player)).unwrap_or_default()
    }

    pub fn hero(&self) -> hero::Records {
        self.player().map(|player| self.store.save().hero(player)).unwrap_or_default()
    }

    pub fn aninomaly(&self) -> aninomaly::Records {
        self.player().map(|player| self.store.save().aninomaly(player)).unwrap_or_default()
    }
}

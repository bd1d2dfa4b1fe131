//! A game being played, and what the app remembers of it for its player.

use super::{GameKind, Keeper, Opening, Outbox, Pilot, Play, log};
use rules::profile::{Achievement, Change, EntryId, Lore, Milestone, ProfileId};
use rules::{TICKS_PER_SECOND, Tick};

/// How often a game in progress goes to its resume file.
const KEEP_EVERY: u64 = 3 * TICKS_PER_SECOND as u64;

pub(super) struct Session {
    /// The game's ticks, and those spent under a menu since it was opened.
    pub tick: Tick,
    /// Whose it is. A replay or a trial is nobody's, and changes no profile.
    player: Option<ProfileId>,
    /// The game's tick in the resume file. An idle copy must not write over a busier one's progress.
    kept: Option<Tick>,
    /// How to start it again.
    pub opening: Opening,
    /// Whether a person plays it, so that it should wait when they look away.
    pub attended: bool,
}

impl Session {
    pub fn new(opening: &Opening, tick: Tick, keeper: &mut Keeper) -> Self {
        Self {
            tick,
            player: (!matches!(opening.pilot, Pilot::Replay(..) | Pilot::Trial))
                .then(|| keeper.ensure_player()),
            attended: matches!(opening.pilot, Pilot::Player | Pilot::Trial),
            kept: Some(tick).filter(|tick| tick.0 > 0),
            opening: opening.clone(),
        }
    }

    pub fn player(&self) -> Option<&ProfileId> {
        self.player.as_ref()
    }

    /// Writes what a tick has earned into the profile.
    pub fn record(&mut self, play: &mut dyn Play, outbox: &mut Outbox, keeper: &mut Keeper) {
        let Some(player) = &self.player else { return };
        for name in outbox.discoveries.drain(..) {
            let entry = EntryId::from_name(&name);
            let bonus = entry.is_bonus();
            if keeper.change(Change::Discover(player.clone(), entry)) {
                outbox.log.push(log::discover(self.tick, &name, bonus));
            }
        }
        for change in outbox.lore.iter().flat_map(|lore| changes_for(lore, player)) {
            keeper.change(change);
        }
        if outbox.has_finished_tutorial {
            keeper.change(Change::TutorialDone(player.clone()));
        }
        if let Some(change) = play.records(keeper.store.save(), player) {
            keeper.change(change);
        }
        if play.run().finished() || self.tick.0.is_multiple_of(KEEP_EVERY) {
            self.keep(play, keeper);
        }
    }

    /// Brings the resume file up to date. The store writes it on another thread.
    pub fn keep(&mut self, play: &dyn Play, keeper: &mut Keeper) {
        let kind = GameKind::kept_for(&self.opening.scene);
        let Some(slot) = kind.zip(self.player.as_ref()).map(|(kind, player)| kind.slot(player))
        else {
            return;
        };
        let tick = play.run().tick();
        if self.kept.replace(tick) == Some(tick) {
            return;
        }
        if play.run().finished() {
            keeper.store.discard_resume(&slot);
        } else {
            play.keep(&mut keeper.store, &slot);
        }
    }
}

/// What a save needs to hold all of `lore`. Whatever it holds already changes nothing.
fn changes_for(lore: &Lore, player: &ProfileId) -> Vec<Change> {
    let entries = lore.entries.iter().map(|entry| Change::Discover(player.clone(), entry.clone()));
    let powers = lore.powers.iter().map(|power| Change::DiscoverPower(player.clone(), power));
    let feats = lore.feats.iter().map(|feat| Change::Achieve(player.clone(), feat));
    let milestones = lore.feats.iter().filter_map(milestone_of).map(Change::ReachMilestone);
    entries.chain(powers).chain(feats).chain(milestones).collect()
}

/// The device's milestone that comes with a profile's achievement.
pub fn milestone_of(feat: Achievement) -> Option<Milestone> {
    match feat {
        Achievement::SecretFinder => Some(Milestone::HiddenCity),
        Achievement::EnormousAppetite => Some(Milestone::BiggestFrog),
        _ => None,
    }
}

//! Picks a throw by sweeping the preview round, as a player does.

use crate::hero::flight::Target;
use crate::hero::navigation::SpotId;
use crate::hero::{Aim, Hero, Impact, MonsterDoing, PersonDoing, PersonKind, Preview};
use crate::{Seconds, Ticks};

/// The degrees between the aims that are tried.
const SWEEP: usize = 4;
/// A moving monster will not be there for a longer flight than this.
const LONGEST_AT_MOVER: Seconds = Seconds(0.45);
/// The next person must be this near for a meal to be worth starting.
const BACKUP_RANGE: f32 = 5.0;
/// A monster that is this near is fed in self-defence.
const TOO_CLOSE: f32 = 2.5;
/// A vantage is at least this far from every monster.
const ELBOW_ROOM: f32 = 1.5;

/// How much a throw is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    /// It would feed a monster, with nobody at hand to follow it.
    Premature,
    Feed,
    Hit,
}

/// The middle of the widest fan of the best throws, allowing for a delay before it is made.
pub(super) fn best_throw(game: &Hero, delay: Ticks) -> Option<(Aim, Worth)> {
    let judge =
        |degrees| Some((Aim(degrees), worth(game, &game.preview_of(Aim(degrees))?, delay)?));
    let sweep: Vec<_> = (-180..180).step_by(SWEEP).map(judge).collect();
    let worth_of = |throw: &Option<(Aim, Worth)>| throw.map(|(_, worth)| worth);
    let fans = sweep.chunk_by(|a, b| worth_of(a) == worth_of(b));
    fans.max_by_key(|fan| (worth_of(&fan[0]), fan.len())).and_then(|fan| fan[fan.len() / 2])
}

/// The nearest firm ground that is clear of the monsters and gives an easy throw at one.
pub(super) fn vantage(game: &Hero, from: SpotId) -> Option<SpotId> {
    let (stage, (_, kind)) = (&*game.stage, game.hero().carried?);
    let ways = stage.hero_navigation();
    let targets: Vec<_> = game
        .monsters()
        .zip(&stage.arena.monsters)
        .filter(|(view, _)| view.is_present())
        .map(|(view, monster)| Target::hungry(0, stage.hit_box(view.position, &monster.kind)))
        .collect();
    let speed = stage.people.of(kind).throw_speed;
    let range = speed * speed / stage.tuning.throwing.gravity;
    ways.range(from).find(|&spot| {
        let (cell, feet) = (ways.cell(spot), ways.cell(spot).foot());
        let gaps = targets.iter().map(|target| target.hit_box.nearest(feet).distance(feet));
        stage.navigation.spot_in(cell).is_some()
            && (ELBOW_ROOM..range).contains(&gaps.fold(f32::INFINITY, f32::min))
            && stage.has_easy_throw(cell, kind, &targets)
    })
}

fn worth(game: &Hero, preview: &Preview, delay: Ticks) -> Option<Worth> {
    let (Impact::Feed(index) | Impact::Wound(index) | Impact::Kill(index)) = preview.impact else {
        return None;
    };
    let (hero, monster) = (game.hero(), game.monsters().nth(index)?);
    let arrival = Ticks(preview.points.len() as u32 + delay.0);
    if let MonsterDoing::Eating { remaining, .. } = monster.doing {
        return (remaining.ticks() >= arrival).then_some(Worth::Hit);
    }
    if monster.velocity.length() > 0.0 && preview.points.len() as u32 > LONGEST_AT_MOVER.ticks().0 {
        return None;
    }
    let has_backup = game.people().any(|person| {
        matches!(person.doing, PersonDoing::Waiting | PersonDoing::Following)
            && person.position.distance(hero.position) < BACKUP_RANGE
    });
    let is_lasting = hero.carried.is_some_and(|(_, kind)| kind == PersonKind::Heavy);
    let is_pressed = monster.position.distance(hero.position) < TOO_CLOSE;
    Some(if has_backup || is_lasting || is_pressed { Worth::Feed } else { Worth::Premature })
}

//! A player who knows no arena by heart, and can win any fair one.

use super::danger::Danger;
use super::marksman::{Worth, best_throw, vantage};
use super::pilot::Pilot;
use super::through_cards;
use crate::hero::navigation::SpotId;
use crate::hero::{Aim, Cell, Command, Hero, MonsterView, PersonDoing, PersonKind};
use crate::{Bot, Game, Random, Seconds, Seed, Stream, Ticks};
use rand::Rng;
use std::collections::VecDeque;

/// How often it looks for a throw.
const GLANCE: u64 = 6;
/// And for a place to throw from.
const SURVEY: u64 = 30;
/// After so long with no wound dealt, it tries somewhere else.
const PATIENCE: Seconds = Seconds(12.0);
/// And gives that this long.
const DETOUR: Seconds = Seconds(4.0);

/// One that camps throws only within so many tiles of its camp.
const CAMP_SIZE: f32 = 2.0;

/// Feeds, hits, dodges, and goes through the door.
#[derive(Clone, Debug)]
pub struct Expert {
    random: Random,
    /// How late it sees danger, and how stale its aim is when it lets go.
    reaction: Ticks,
    /// How long it takes from seeing a throw to making it.
    deliberation: Ticks,
    /// The most degrees by which a throw is off.
    aim_error: i16,
    pilot: Pilot,
    /// What it has seen and not yet taken in, oldest first.
    sights: VecDeque<Vec<Danger>>,
    /// A throw that is being lined up, and the time until it goes.
    windup: Option<(Aim, Ticks)>,
    has_shot: bool,
    vantage: Option<SpotId>,
    hits_left: u32,
    /// How long `hits_left` has stood still.
    stalemate: Ticks,
    detour: Option<SpotId>,
    /// The one place that it fights from, if it will not move.
    camp: Option<Cell>,
}

impl Expert {
    /// With instant reactions and a perfect aim.
    pub fn new(seed: Seed) -> Self {
        Self {
            random: seed.stream(Stream::Bot),
            reaction: Ticks::ZERO,
            deliberation: Ticks::ZERO,
            aim_error: 0,
            vantage: None,
            pilot: Pilot::default(),
            sights: VecDeque::new(),
            windup: None,
            has_shot: false,
            hits_left: 0,
            stalemate: Ticks::ZERO,
            detour: None,
            camp: None,
        }
    }

    /// With a person's reactions and aim.
    pub fn handicapped(seed: Seed) -> Self {
        let (reaction, deliberation) = (Seconds(0.25).ticks(), Seconds(0.6).ticks());
        Self { reaction, deliberation, aim_error: 8, ..Self::new(seed) }
    }

    /// With a perfect aim, but it fights from the ground nearest to one cell and never dodges.
    /// An arena that it clears is one whose layout does not matter.
    pub fn camping(seed: Seed, camp: Cell) -> Self {
        Self { camp: Some(camp), ..Self::new(seed) }
    }

    fn play(&mut self, game: &Hero) -> Vec<Command> {
        self.watch_progress(game);
        self.sights.push_back(if self.camp.is_some() { Vec::new() } else { Danger::all(game) });
        if self.sights.len() > self.reaction.0 as usize + 1 {
            self.sights.pop_front();
        }
        let is_away = |camp: Cell| camp.foot().distance(game.hero().position) > CAMP_SIZE;
        let mut commands =
            if self.camp.is_some_and(is_away) { Vec::new() } else { self.use_hand(game) };
        let goal = self.goal(game);
        commands.extend(self.pilot.fly(game, goal, &self.sights[0]));
        commands
    }

    fn watch_progress(&mut self, game: &Hero) {
        let hits_left = game.monsters().map(|monster| u32::from(monster.hits_left)).sum();
        self.stalemate.count_up();
        let is_detour_over = self.stalemate.0 > PATIENCE.ticks().0 + DETOUR.ticks().0;
        if hits_left != self.hits_left || game.hero().is_on_perch || is_detour_over {
            (self.hits_left, self.stalemate, self.detour) = (hits_left, Ticks::ZERO, None);
        } else if self.stalemate == PATIENCE.ticks() {
            self.detour = Some(self.random.r#gen::<u16>().into());
        }
    }

    fn use_hand(&mut self, game: &Hero) -> Vec<Command> {
        let hero = game.hero();
        let Some((_, kind)) = hero.carried.filter(|_| !hero.is_on_perch) else {
            (self.windup, self.has_shot) = (None, false);
            return Vec::new();
        };
        let is_waiting = game.people().any(|person| person.doing == PersonDoing::Flying);
        if self.windup.is_none() && !is_waiting && game.tick().0.is_multiple_of(GLANCE) {
            let throw = best_throw(game, self.deliberation);
            self.has_shot = throw.is_some();
            let is_restless = self.stalemate.0 > PATIENCE.ticks().0 / 3;
            match throw {
                Some((_, Worth::Feed)) if kind == PersonKind::Child && can_swap(game) => {
                    return vec![Command::Swap];
                }
                Some((_, Worth::Premature)) if !is_restless => {}
                Some((aim, _)) => self.windup = Some((aim, self.deliberation)),
                None if kind == PersonKind::Heavy && is_restless && can_swap(game) => {
                    return vec![Command::Swap];
                }
                None => {}
            }
        }
        self.wind_up(game)
    }

    fn wind_up(&mut self, game: &Hero) -> Vec<Command> {
        let Some((aim, left)) = &mut self.windup else { return Vec::new() };
        // The line is on screen, so the aim follows the target until it is too late to react.
        if *left == self.reaction && !left.is_zero() {
            *aim = best_throw(game, *left).map_or(*aim, |(aim, _)| aim);
        }
        if !left.is_zero() {
            left.count_down();
            return Vec::new();
        }
        let aim = Aim(aim.0 + self.random.gen_range(-self.aim_error..=self.aim_error));
        self.windup = None;
        vec![Command::Aim(Some(aim)), Command::Throw, Command::Aim(None)]
    }

    fn goal(&mut self, game: &Hero) -> Option<SpotId> {
        let (stage, hero) = (&game.stage, game.hero());
        let ways = stage.hero_navigation();
        if let Some(camp) = self.camp.filter(|_| !game.is_door_open()) {
            return ways.spot_near(camp.foot());
        }
        if game.is_door_open() || hero.is_on_perch {
            return stage.exit;
        }
        let here = ways.spot_below(hero.position).or_else(|| ways.spot_near(hero.position))?;
        if let Some(lot) = self.detour {
            return ways.range(here).nth(lot % ways.range(here).count());
        }
        if hero.carried.is_none() || self.has_shot {
            return None;
        }
        if game.tick().0.is_multiple_of(SURVEY) {
            self.vantage = vantage(game, here);
        }
        if let Some(spot) = self.vantage.filter(|spot| ways.spots().contains(spot)) {
            return Some(spot);
        }
        let distance = |monster: &MonsterView| monster.position.distance(hero.position);
        let quarry = game
            .monsters()
            .filter(MonsterView::is_present)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let gap = |&spot: &SpotId| ways.cell(spot).foot().distance(quarry.position);
        ways.range(here).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }
}

fn can_swap(game: &Hero) -> bool {
    game.state.fight.substitute(&game.stage).is_some()
}

impl Bot<Hero> for Expert {
    fn commands(&mut self, game: &Hero) -> Option<Vec<Command>> {
        through_cards(game, || self.play(game))
    }
}

//! Nobody is in stone, the crowd stays small, and hearts and wounds add up.

use super::{Invariants, finite, repeated, require};
use crate::hero::{Cell, Hero, MonsterDoing, PersonDoing, PersonView, Phase, Tile};
use crate::{Game, Vec2};

/// Feet may be this far into the tile that they stand on.
const ABOVE_THE_SOLE: Vec2 = Vec2::new(0.0, -0.002);
/// Beside one person for each drop point: one from overhead, and the last such, still in use.
const EXTRA_PEOPLE: usize = 2;

impl Invariants for Hero {
    fn broken_invariants(&self) -> Vec<String> {
        let mut broken = Vec::from_iter(finite::check(self.state()));
        // Slow time shows points between those that the rules have tested.
        if self.pace() >= 1.0 {
            check_places(self, &mut broken);
        }
        check_crowd(self, &mut broken);

        let (hearts, most) = (self.hero().hearts, self.level().hero.hearts);
        require!(broken, hearts <= most, "the hero has {hearts} hearts, of {most} at most");
        for monster in self.monsters() {
            let is_sound = monster.hits_left > 0 || monster.doing == MonsterDoing::Dead;
            require!(broken, is_sound, "monster {} has outlived its last hit", monster.index);
        }
        broken
    }
}

fn check_places(game: &Hero, broken: &mut Vec<String>) {
    let is_clear = |point| game.arena().tiles.get(Cell::at(point)) != Tile::Stone;
    let hero = game.hero();
    let is_free = is_clear(hero.position + ABOVE_THE_SOLE);
    require!(broken, is_free, "the hero is in stone, at {:?}", hero.position);
    // A flight may still be shown cutting a corner in the tick that ends slow time, or on a card.
    let is_exact = hero.aim.is_none() && game.phase() == Phase::Playing;
    for PersonView { doing, position, .. } in game.people() {
        let is_free = match doing {
            PersonDoing::Carried => true,
            PersonDoing::Flying => !is_exact || is_clear(position),
            _ => is_clear(position + ABOVE_THE_SOLE),
        };
        require!(broken, is_free, "someone is in stone, at {position:?} ({doing:?})");
    }
}

fn check_crowd(game: &Hero, broken: &mut Vec<String>) {
    let (people, most) = (game.people().count(), game.arena().drop_points.len() + EXTRA_PEOPLE);
    // A cleared arena gives back all who were eaten.
    let is_small = game.is_door_open() || people <= most;
    require!(broken, is_small, "there are {people} people, of {most} at most");
    let carried = game.people().filter(|person| person.doing == PersonDoing::Carried).count();
    require!(broken, carried <= 1, "the hero carries {carried} people");
    let twice = repeated(game.people().map(|person| person.id.0));
    broken.extend(twice.map(|id| format!("two people have the id {id}")));
}

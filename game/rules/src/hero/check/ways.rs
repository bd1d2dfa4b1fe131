//! Checks that an arena can be entered, fought, left, and not cheated.

use crate::hero::flight::Target;
use crate::hero::navigation::SpotId;
use crate::hero::physics::upright;
use crate::hero::stage::Stage;
use crate::hero::{Cell, Marker, Monster, PersonKind, Tile};
use crate::{Problem, Vec2};
use std::collections::BTreeSet;

impl Stage {
    pub(super) fn way_problems(&self) -> Vec<Problem> {
        let checkpoints = self.arena.checkpoints.iter();
        let mut problems: Vec<_> =
            checkpoints.filter_map(|checkpoint| self.checkpoint_problem(checkpoint)).collect();
        let ways = self.hero_navigation();
        let Some(start) = ways.spot_below(self.start(0)).filter(|_| problems.is_empty()) else {
            return problems;
        };
        // The ground of the fight: all but ledges and perches that the hero can get to.
        let field: Vec<_> = ways
            .range(start)
            .filter_map(|spot| self.navigation.spot_in(ways.cell(spot)))
            .filter(|&spot| !self.is_perch(spot))
            .collect();

        problems.extend(self.door_problem(start, &field));
        let monsters = self.arena.monsters.iter();
        problems.extend(monsters.filter_map(|monster| self.monster_problem(monster, &field)));
        for drop in &self.arena.drop_points {
            let landing = self.navigation.spot_below(drop.position);
            let joins = |landing| self.navigation.range(landing).any(|spot| field.contains(&spot));
            if !self.physics().fits(drop.position) || !landing.is_some_and(joins) {
                let cause = "those who fall from it have no way to the fight";
                problems.push(Problem::new(&drop.name, cause, "move it over the arena's ground"));
            }
        }
        problems.extend(self.refuge_problem(&field));
        problems
    }

    fn checkpoint_problem(&self, checkpoint: &Marker) -> Option<Problem> {
        let problem = |cause: &str, fix: &str| Some(Problem::new(&checkpoint.name, cause, fix));
        let Some(spot) = self.navigation.spot_below(checkpoint.position) else {
            return problem("there is no safe ground under it", "stand it on stone or a plank");
        };
        let cell = self.navigation.cell(spot);
        let is_ooze = |(x, y)| self.physics().terrain.tile(cell.shifted(x, y)) == Tile::Ooze;
        if [(-1, 0), (1, 0), (-1, 1), (1, 1)].into_iter().any(is_ooze) {
            return problem("it is one step from ooze", "move it further from the edge");
        }
        let hero = upright(cell.foot(), self.hero.size).grown(1.0);
        let touches = |monster: &Monster| {
            self.haunts(monster).any(|place| upright(place, monster.kind.size).overlaps(hero))
        };
        let threat =
            self.threat_to(spot).or_else(|| self.arena.monsters.iter().position(touches))?;
        let cause = format!("{} can reach it", self.arena.monsters[threat].name);
        problem(&cause, "put a four-tile drop or a one-way drop between them")
    }

    fn door_problem(&self, start: SpotId, field: &[SpotId]) -> Option<Problem> {
        let (door, ways) = (self.arena.door.as_ref()?, self.hero_navigation());
        let is_low = |exit| (ways.cell(exit).foot().y - door.position.y).abs() < 1.0;
        if !self.exit.is_some_and(|exit| is_low(exit) && ways.leads(start, exit)) {
            let fix = "stand it on ground that he can walk or jump to";
            return Some(Problem::new(&door.name, "the hero cannot reach it", fix));
        }
        let &trap = field.iter().find(|&&spot| self.is_dead_end(spot))?;
        let Cell { x, y } = self.navigation.cell(trap);
        let cause = format!("it cannot be reached from cell ({x}, {y}), where the hero can go");
        Some(Problem::new(&door.name, cause, "give that place a way out, or close it off"))
    }

    fn monster_problem(&self, monster: &Monster, field: &[SpotId]) -> Option<Problem> {
        if monster.kind.walks() && self.navigation.spot_below(monster.position).is_none() {
            let cause = "there is no safe ground under it";
            return Some(Problem::new(&monster.name, cause, "stand it on stone or a plank"));
        }
        let blind =
            self.haunts(monster).find_map(|place| self.blind_spot(monster, place, field))?;
        let Cell { x, y } = self.navigation.cell(blind);
        let cause = format!("the hero cannot hit it once he is at cell ({x}, {y})");
        let fix = "move it, or its roosts, within an easy throw of ground that he can get back to";
        Some(Problem::new(&monster.name, cause, fix))
    }

    /// A spot from which the hero can neither meet a monster nor get to a throw at it.
    fn blind_spot(&self, monster: &Monster, place: Vec2, field: &[SpotId]) -> Option<SpotId> {
        let (navigation, ways) = (&self.navigation, self.hero_navigation());
        let home = navigation.spot_below(place).filter(|_| monster.kind.walks());
        let is_roaming = monster.kind.jumps && monster.kind.territory.is_none();
        let reach = if is_roaming { usize::MAX } else { 1 };
        let beat: BTreeSet<_> =
            home.into_iter().flat_map(|home| navigation.range(home).take(reach)).collect();
        let targets = [Target::hungry(0, self.hit_box(place, &monster.kind))];
        let has_shot =
            |spot| self.has_easy_throw(navigation.cell(spot), PersonKind::Adult, &targets);
        let for_hero = |spot| ways.spot_in(navigation.cell(spot));
        let vantages = field.iter().filter(|&&spot| beat.contains(&spot) || has_shot(spot));
        let served: BTreeSet<_> =
            ways.approaches(vantages.filter_map(|&spot| for_hero(spot)).collect()).collect();
        field
            .iter()
            .copied()
            .find(|&spot| for_hero(spot).is_none_or(|spot| !served.contains(&spot)))
    }

    fn refuge_problem(&self, field: &[SpotId]) -> Option<Problem> {
        let &refuge = field.iter().find(|&&spot| self.is_refuge(spot))?;
        let Cell { x, y } = self.navigation.cell(refuge);
        let cause = format!("only the hero can get to cell ({x}, {y}), so he is lifted off it");
        Some(Problem::new(
            &self.arena.name,
            cause,
            "give the others a way there, or make it a ledge",
        ))
    }

    /// The places where a monster may be rooted, or start.
    fn haunts(&self, monster: &Monster) -> impl Iterator<Item = Vec2> {
        let roosts = self.arena.roosts.iter().filter(|_| monster.kind.boss.is_some());
        [monster.position].into_iter().chain(roosts.map(|roost| roost.position))
    }
}

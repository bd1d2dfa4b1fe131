//! Turns the state into views.

use super::crowd::{Errand, Person};
use super::flight::Flight;
use super::monsters::{Beast, Mood};
use super::physics::Body;
use super::walker::Gait;
use super::{
    Aim, Arena, Hero, HeroView, LedgeView, MonsterDoing, MonsterKind, MonsterView, PersonDoing,
    PersonView, Phase, Preview, Tally, TentacleView,
};
use crate::{Ticks, Vec2};

impl Hero {
    /// What the game is showing.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// Whether there is a card, and it has been up for long enough to be left.
    pub fn can_continue(&self) -> bool {
        matches!(self.phase(), Phase::Result | Phase::Ending) && self.state.card_guard.is_zero()
    }

    /// The place in the level of the arena in play.
    pub fn arena_index(&self) -> usize {
        self.state.place.index
    }

    /// The arena in play, with its numbers within their limits.
    pub fn arena(&self) -> &Arena {
        &self.stage.arena
    }

    /// What this arena has cost so far.
    pub fn tally(&self) -> Tally {
        self.state.fight.tally
    }

    /// What the arenas that were finished and left have cost together.
    pub fn total(&self) -> Tally {
        self.state.total
    }

    /// Whether the arena is clear.
    pub fn is_door_open(&self) -> bool {
        self.state.fight.is_cleared
    }

    /// Which of the arena's checkpoints the hero would return to.
    pub fn checkpoint(&self) -> usize {
        self.state.fight.checkpoint
    }

    /// How fast the arena's clock runs: 1, or less while aiming with the assist.
    pub fn pace(&self) -> f32 {
        let (controls, fight) = (&self.state.controls, &self.state.fight);
        let is_aiming = controls.aim.is_some() && controls.presses.throw.is_none();
        let is_fighting = self.phase() == Phase::Playing && !fight.player.is_fallen();
        let is_slow = controls.has_assist && is_aiming && is_fighting && fight.carried().is_some();
        if is_slow { self.stage.tuning.throwing.assist_pace } else { 1.0 }
    }

    /// The hero.
    pub fn hero(&self) -> HeroView {
        let (fight, player) = (&self.state.fight, &self.state.fight.player);
        HeroView {
            position: self.shown(&player.body),
            velocity: player.body.velocity,
            facing: player.facing,
            is_grounded: player.body.is_grounded,
            is_on_perch: player.is_on_perch,
            hearts: player.hearts,
            blink: player.blink.seconds(),
            carried: fight
                .carried()
                .map(|index| (fight.people[index].id, fight.people[index].kind)),
            aim: self.state.controls.aim,
            reload: player.reload.seconds(),
            is_fallen: player.is_fallen(),
        }
    }

    /// Everyone who is not inside a monster, oldest first.
    pub fn people(&self) -> impl Iterator<Item = PersonView> {
        let player = &self.state.fight.player;
        self.state.fight.people.iter().filter_map(move |person| {
            let (position, facing) = match person.errand {
                Errand::Carried => (
                    self.shown(&player.body) - Vec2::new(0.0, self.stage.hero.size.y),
                    player.facing,
                ),
                _ => (self.shown(&person.walker.body), person.walker.facing),
            };
            let &Person { id, kind, look, .. } = person;
            let (velocity, doing) = (person.walker.body.velocity, person.doing()?);
            Some(PersonView { id, kind, look, position, velocity, facing, doing })
        })
    }

    /// Each of the arena's monsters, in order.
    pub fn monsters(&self) -> impl Iterator<Item = MonsterView> {
        let monsters = self.state.fight.beasts.iter().zip(&self.arena().monsters).enumerate();
        monsters.map(|(index, (beast, monster))| MonsterView {
            index,
            position: self.shown(&beast.walker.body),
            velocity: beast.walker.body.velocity,
            facing: beast.walker.facing,
            hits_left: monster.kind.hits.saturating_sub(beast.wounds),
            doing: self.doing(beast, &monster.kind),
            size: monster.kind.size,
            is_boss: monster.kind.boss.is_some(),
            chant: (monster.kind.chant)
                .filter(|_| beast.mood == Mood::Hungry && monster.kind.boss.is_none())
                .map(|chant| self.progress(beast.timer, chant.interval.ticks())),
        })
    }

    /// The arena's first boss.
    pub fn boss(&self) -> Option<MonsterView> {
        self.monsters().find(|monster| monster.is_boss)
    }

    /// The tentacles, and the marks of those to come.
    pub fn tentacles(&self) -> impl Iterator<Item = TentacleView> {
        self.state.fight.tentacles.iter().map(|tentacle| {
            let age = tentacle.age.0 as f32 - self.state.lead;
            let (start, length) = match tentacle.has_risen() {
                true => (tentacle.warning, tentacle.lash),
                false => (Ticks::ZERO, tentacle.warning),
            };
            TentacleView {
                id: tentacle.id,
                position: tentacle.position,
                size: tentacle.size,
                has_risen: tentacle.has_risen(),
                progress: ((age - start.0 as f32) / length.0 as f32).clamp(0.0, 1.0),
                warning: tentacle.warning.seconds(),
                lash: tentacle.lash.seconds(),
            }
        })
    }

    /// Each of the arena's ledges, in order.
    pub fn ledges(&self) -> impl Iterator<Item = LedgeView> {
        let tuning = &self.stage.tuning.arena;
        let (holds, returns) = (tuning.ledge_holds.ticks(), tuning.ledge_returns.ticks());
        self.state.fight.ledges.iter().map(move |&left| match left {
            Ticks::ZERO => LedgeView::Whole,
            _ if left <= returns => LedgeView::Gone(self.progress(left, returns)),
            _ => LedgeView::Cracking(self.progress(Ticks(left.0 - returns.0), holds)),
        })
    }

    /// Where a throw along the present aim would go.
    pub fn preview(&self) -> Option<Preview> {
        self.preview_of(self.state.controls.aim?)
    }

    /// Where a throw along any aim would go, if there is someone in hand.
    pub fn preview_of(&self, aim: Aim) -> Option<Preview> {
        let (stage, fight) = (&*self.stage, &self.state.fight);
        let (body, kind) = (&fight.player.body, fight.people[fight.carried()?].kind);
        let flight = Flight::launch(stage, body.position, kind, aim);
        let mut points = vec![flight.position];
        let impact = flight.finish(stage, &fight.targets(stage), |point| points.push(point));
        Some(Preview { points, impact, drift: self.shown(body) - body.position })
    }

    fn shown(&self, body: &Body) -> Vec2 {
        body.position.lerp(body.before, self.state.lead)
    }

    fn progress(&self, left: Ticks, total: Ticks) -> f32 {
        (1.0 - (left.0 as f32 + self.state.lead) / total.0 as f32).clamp(0.0, 1.0)
    }

    fn doing(&self, beast: &Beast, kind: &MonsterKind) -> MonsterDoing {
        let emergence = self.progress(beast.timer, self.stage.tuning.monsters.emerge.ticks());
        let body = &beast.walker.body;
        match beast.mood {
            Mood::Absent => MonsterDoing::Absent,
            Mood::Emerging => MonsterDoing::Emerging(emergence),
            Mood::Asleep => MonsterDoing::Asleep,
            Mood::Hungry => match beast.walker.gait {
                Gait::Crouching(..) => MonsterDoing::Crouching,
                Gait::Recovering(_) => MonsterDoing::Recovering,
                _ if kind.walks() && !body.is_grounded => MonsterDoing::Airborne,
                _ if body.velocity.x != 0.0 => MonsterDoing::Chasing,
                _ => MonsterDoing::Hungry,
            },
            Mood::Eating(meal, total) => MonsterDoing::Eating {
                kind: meal.kind,
                look: meal.look,
                remaining: beast.timer.seconds(),
                total: total.seconds(),
            },
            Mood::Reeling => MonsterDoing::Reeling,
            Mood::Attacking(_) => MonsterDoing::Attacking,
            Mood::Sinking => MonsterDoing::Sinking(emergence),
            Mood::Dead => MonsterDoing::Dead,
        }
    }
}

impl Person {
    fn doing(&self) -> Option<PersonDoing> {
        let body = &self.walker.body;
        Some(match self.errand {
            Errand::Raining => PersonDoing::Raining,
            Errand::Following if !body.is_grounded => PersonDoing::Jumping,
            Errand::Following if body.velocity.x != 0.0 => PersonDoing::Following,
            Errand::Following => PersonDoing::Waiting,
            Errand::Carried => PersonDoing::Carried,
            Errand::Flying => PersonDoing::Flying,
            Errand::Tumbling => PersonDoing::Tumbling,
            Errand::Dazed(_) => PersonDoing::Dazed,
            Errand::Gone => return None,
        })
    }
}

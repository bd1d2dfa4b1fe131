//! The hero, and the volunteers whom he throws.

use super::{Fan, Turn, dress};
use crate::fields::*;
use crate::stage::motion::Spring;
use crate::stage::nodes::{Cutout, vec2};
use crate::stage::{Act, Mood};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::Seconds;
use rules::hero::{Build, Event, HeroKind, People, Phase};

/// This Cutout is the hero. He starts at the first checkpoint, wherever the node is. Everyone else
/// jumps as he does.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e09")]
#[visit(optional)]
pub struct Hero {
    /// The folder of his pictures: stand, carry, throw, pose and fallen.
    #[reflect(tag = "costume")]
    pub costume: InheritableVariable<String>,
    /// The box with which he, and every walker, meets the tiles: under 1 tile wide, and from 1 to 2 high.
    #[reflect(min_value = 0.4, max_value = 1.95, step = 0.05, tag = "tiles")]
    pub size: InheritableVariable<Vector2<f32>>,
    /// How fast he runs.
    #[reflect(min_value = 3.0, max_value = 12.0, step = 0.25, tag = "tiles/s")]
    pub run_speed: InheritableVariable<f32>,
    /// How high he jumps with the button held.
    #[reflect(min_value = 1.0, max_value = 6.0, step = 0.25, tag = "tiles")]
    pub jump_height: InheritableVariable<f32>,
    /// From the ground to the top of that jump, in seconds.
    #[reflect(min_value = 0.25, max_value = 0.8, step = 0.01, tag = "seconds")]
    pub jump_time: InheritableVariable<f32>,
    /// How long after leaving an edge he can still jump, in seconds.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01, tag = "seconds")]
    pub ledge_grace: InheritableVariable<f32>,
    /// How long before landing a jump can be asked for, in seconds.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01, tag = "seconds")]
    pub jump_buffer: InheritableVariable<f32>,
    /// The least time between throws, in seconds.
    #[reflect(min_value = 0.05, max_value = 2.0, step = 0.05, tag = "seconds")]
    pub reload: InheritableVariable<f32>,
    /// How many hits he takes.
    #[reflect(min_value = 1.0, max_value = 9.0, step = 1.0, tag = "hearts")]
    pub hearts: InheritableVariable<u32>,
    #[reflect(hidden)]
    #[visit(skip)]
    bounce: Spring,
}

impl Default for Hero {
    fn default() -> Self {
        let kind = HeroKind::default();
        Self {
            costume: "hero".to_owned().into(),
            size: Vector2::new(kind.size.x, kind.size.y).into(),
            run_speed: kind.run_speed.into(),
            jump_height: kind.jump_height.into(),
            jump_time: kind.jump_time.0.into(),
            ledge_grace: kind.ledge_grace.0.into(),
            jump_buffer: kind.jump_buffer.0.into(),
            reload: kind.reload.0.into(),
            hearts: u32::from(kind.hearts).into(),
            bounce: Spring::default(),
        }
    }
}

impl ScriptTrait for Hero {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

impl Hero {
    pub const POSES: [&str; 5] = ["stand", "carry", "throw", "pose", "fallen"];

    pub fn kind(&self) -> HeroKind {
        HeroKind {
            size: vec2(*self.size),
            run_speed: *self.run_speed,
            jump_height: *self.jump_height,
            jump_time: Seconds(*self.jump_time),
            ledge_grace: Seconds(*self.ledge_grace),
            jump_buffer: Seconds(*self.jump_buffer),
            reload: Seconds(*self.reload),
            hearts: crate::shell::reading::small(*self.hearts),
        }
    }

    fn animate(&mut self, turn: &mut Turn) {
        let (play, hero) = (turn.play, turn.play.game().hero());
        for event in &play.events {
            match *event {
                Event::Jump { .. } => self.bounce.kick(0.2),
                Event::Land { speed, .. } => self.bounce.kick(-0.013 * speed),
                Event::PickUp { .. } => self.bounce.kick(-0.07),
                _ => {}
            }
        }
        let [stand, carry, throw, pose, fallen] = Self::POSES;
        let is_still = hero.is_grounded && hero.velocity.x.abs() < 0.5;
        let picture = match hero.carried {
            _ if hero.is_fallen => fallen,
            _ if hero.reload.0 > 0.5 * *self.reload && hero.carried.is_none() => throw,
            Some(_) if play.game().phase() == Phase::Playing => carry,
            _ if play.game().is_door_open() && is_still => pose,
            _ => stand,
        };
        let mut act = Act::default();
        if hero.is_grounded && !is_still {
            let step = (play.seconds * 17.0).sin();
            (act.stride, act.lift) = (0.65 * step, 3.0 * step.abs());
            act.tilt = 0.012 * hero.velocity.x;
        }
        act.stretch(self.bounce.tick());
        if play.comfort.reduce_motion {
            act = Act { stride: act.stride, ..Act::default() };
        }
        act.moods.set(Mood::Leap, !hero.is_grounded);
        act.moods.set(Mood::Open, hero.aim.is_some());
        act.moods.set(Mood::Alarm, hero.blink.0 > 0.9);
        if hero.blink.0 > 0.0 && !hero.is_fallen {
            act.opacity = 0.65 + 0.25 * (play.idle_seconds() * 16.0).sin();
        }
        turn.stand(play.set().place_of(hero.position), 0.0);
        if let Some(cutout) = turn.node.cast_mut::<Cutout>() {
            dress(cutout, &format!("{}/{picture}", *self.costume), hero.facing);
            cutout.act = act;
        }
    }
}

/// How one kind of volunteer flies and is digested. The hero has one of these under him for each.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e9b07-58d2-4a6f-b3e1-0f7a2d6c8e0a")]
#[visit(optional)]
pub struct Volunteer {
    /// The kind that this describes.
    pub kind: InheritableVariable<Fan>,
    /// How fast one leaves the hero's hand.
    #[reflect(min_value = 5.0, max_value = 40.0, step = 1.0, tag = "tiles/s")]
    pub throw_speed: InheritableVariable<f32>,
    /// How long a standard monster takes over one, in seconds.
    #[reflect(min_value = 0.2, max_value = 20.0, step = 0.25, tag = "seconds")]
    pub digestion: InheritableVariable<f32>,
    /// Walking speed, as a share of the hero's.
    #[reflect(min_value = 0.2, max_value = 1.5, step = 0.05, tag = "times")]
    pub speed: InheritableVariable<f32>,
}

impl Default for Volunteer {
    fn default() -> Self {
        let Build { throw_speed, digestion, speed } = People::default().child;
        Self {
            kind: Fan::Child.into(),
            throw_speed: throw_speed.into(),
            digestion: digestion.0.into(),
            speed: speed.into(),
        }
    }
}

impl ScriptTrait for Volunteer {}

impl Volunteer {
    pub fn build(&self) -> Build {
        Build {
            throw_speed: *self.throw_speed,
            digestion: Seconds(*self.digestion),
            speed: *self.speed,
        }
    }
}

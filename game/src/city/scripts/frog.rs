use super::{Draft, Enlist, Site, Turn, costume};
use crate::audio::Effect;
use crate::city::effects::{Burst, Cue};
use crate::fields::*;
use crate::input::Gesture;
use crate::stage::motion::{
    Fader, Spring, TICK_SECONDS, approach, arc, shortest_turn, slide, smooth,
};
use crate::stage::nodes::Cutout;
use crate::stage::{Act, Anchor, Joint, Mark, Mood, Sticker};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};
use rules::city::{Activity, ChaseEvent, Command, Event, Kind, Tier, TrapEffect};
use rules::profile::Power;
use rules::{Game, Vec2};

/// The share of each hop that is spent crouched on the ground.
const CROUCH: f32 = 0.22;
const TURN_RATE: f32 = 22.0;
const GROWTH_RATE: f32 = 5.0;
/// How high a flying frog is, in game units.
const FLYING_HEIGHT: f32 = 150.0;
const CHEW_SECONDS: f32 = 0.45;
/// A building takes this long to go down, and makes the frog this much wider at first.
const BULGE: (f32, f32) = (1.5, 0.75);
const FLAP_TICKS: u64 = 25;

/// The player. It starts where this node is, and the camera starts behind it. A level has one.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a3d7c9b2-41e6-4c0a-8b1f-6e2d5f7a9c09")]
#[visit(optional)]
pub struct Frog {
    /// How high a Small frog is seen to hop, in game units.
    #[reflect(min_value = 0.0, max_value = 200.0, step = 2.0, tag = "units")]
    pub hop_height: InheritableVariable<f32>,
    /// How long one hop lasts, in seconds. It does not change the frog's speed.
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.02, tag = "seconds")]
    pub hop_seconds: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    body: Option<Body>,
}

/// What the frog is seen doing. It trails the rules, which turn and grow in one tick.
#[derive(Clone, Copy, Debug, Default)]
struct Body {
    heading: f32,
    size: f32,
    /// From 0 to 1 through a hop, and 0 at rest.
    hop: f32,
    /// Seconds of full cheeks left.
    chewing: f32,
    /// Seconds left of a gummed mouth.
    gummed: f32,
    /// From 1 down to 0 as a building goes down.
    bulge: f32,
    wobble: Spring,
    /// From 0 on the ground to 1 in flight.
    airborne: Fader,
}

impl Default for Frog {
    fn default() -> Self {
        Self { hop_height: 46.0.into(), hop_seconds: 0.38.into(), body: None }
    }
}

impl Enlist for Frog {
    fn enlist(&self, site: &mut Site, draft: &mut Draft) {
        draft.refuse_second(site, "Frog", draft.frog.is_some());
        (draft.frog, draft.roles.frog) = (Some(site.place), site.handle);
    }
}

impl Frog {
    pub(in crate::city) fn command(&self, gesture: Gesture, point: Vec2) -> Option<Command> {
        matches!(gesture, Gesture::Tap(_)).then_some(Command::MoveTo(point))
    }

    fn animate(&mut self, turn: &mut Turn) {
        if turn.node != turn.show.cast.frog {
            return;
        }
        let (frog, size) = (turn.city.frog(), turn.city.frog_tuning().visual_scale);
        let mut body = self.body.unwrap_or(Body { heading: frog.heading, size, ..Body::default() });
        // It keeps its face to the tongue while that is out, even on the move.
        let toward_tip = turn.show.lash.and_then(|lash| (lash.tip - frog.position).direction());
        body.heading += match toward_tip {
            Some(direction) => shortest_turn(body.heading, direction.heading()),
            None => approach(0.0, shortest_turn(body.heading, frog.heading), TURN_RATE),
        };
        body.size = if turn.show.calm { size } else { approach(body.size, size, GROWTH_RATE) };
        body.react(turn);

        let mut act = Act { squash: Vec2::splat(body.size), ..Act::default() };
        let airborne =
            body.airborne.toward(turn.city.is_flying(), if turn.show.calm { 0.01 } else { 0.4 });
        if airborne > 0.0 {
            act.lift = 9.0 * airborne * (turn.show.idle_seconds(turn.city) * 4.0).sin();
            act.moods.set(Mood::Leap, true);
            let beats = turn.city.state().world_time.0.is_multiple_of(FLAP_TICKS);
            turn.show.sounds.extend(beats.then_some(Effect::Flap));
        } else {
            self.hop(&mut body, &mut act, turn);
        }
        body.emote(&mut act, turn);
        turn.stand(frog.position, body.heading);
        let height = FLYING_HEIGHT * smooth(airborne);
        turn.perform_at(act, height);
        costume::dress(turn, body.size, height + if turn.show.calm { 0.0 } else { act.lift });
        turn.graph.update_hierarchical_data_for_descendants(turn.node);
        let mouth = turn.node().cast::<Cutout>().and_then(|cutout| {
            cutout.pivot(&turn.show.art, Joint::Mouth, turn.show.camera_heading)
        });
        // A step ahead puts the tongue's root behind a frog that faces away.
        let ahead = frog.position + Vec2::from_heading(body.heading) * 2.0;
        turn.show.mouth = Anchor { at: ahead, ..mouth.unwrap_or_default() };
        body.blow_gum(turn);
        self.body = Some(body);
    }

    fn hop(&self, body: &mut Body, act: &mut Act, turn: &mut Turn) {
        let frog = turn.city.frog();
        let moving = matches!(frog.activity, Activity::Moving { .. });
        if moving || body.hop > CROUCH {
            // A frog that has arrived comes down quickly, and does not hang in the air.
            let haste =
                if moving { turn.city.frog_speed() / turn.city.frog_tuning().speed } else { 2.2 };
            body.hop += TICK_SECONDS * haste / (self.hop_seconds.max(0.1) * body.size.sqrt());
        } else {
            body.hop = 0.0;
        }
        if body.hop >= 1.0 {
            body.hop = 0.0;
            turn.show.sounds.push(if frog.tier < Tier::Large {
                Effect::Hop
            } else {
                Effect::HopHeavy
            });
            body.wobble.kick(if moving { -0.06 } else { -0.18 });
            turn.show.effects.burst(Burst::DUST.times(body.size), Anchor::new(frog.position, 4.0));
        }
        let flight = (body.hop - CROUCH) / (1.0 - CROUCH);
        if flight > 0.0 {
            act.lift = *self.hop_height * body.size * arc(flight);
            act.stretch(0.16 * (1.0 - flight));
            act.moods.set(Mood::Leap, (0.1..0.72).contains(&flight));
        } else {
            act.stretch(-0.16 * arc(body.hop / CROUCH));
        }
    }
}

impl Body {
    fn react(&mut self, turn: &mut Turn) {
        let chest = Anchor::new(turn.city.frog().position, 50.0 * self.size);
        for event in &turn.show.events {
            let (kick, burst) = match event {
                Event::Grow { .. } => {
                    turn.show.sounds.push(Effect::Croak);
                    turn.show.effects.cue(shockwave(chest.at, self.size));
                    (0.45, Some(Burst::CONFETTI))
                }
                Event::Hurt { .. } => (-0.35, Some(Burst::STARS)),
                Event::Displaced { .. } => (0.2, Some(Burst::POOF)),
                Event::Struggle { won: false, .. } => (-0.3, Some(Burst::SWEAT)),
                Event::Chase {
                    what: ChaseEvent::TrapSprung { effect: TrapEffect::Sticky { .. }, .. },
                    ..
                } => {
                    // Its mouth is gummed shut for as long as its tongue is no use.
                    self.gummed = turn.city.frog().recovery.seconds().0;
                    self.chewing = self.gummed;
                    (-0.2, Some(Burst::SPLASH))
                }
                Event::Spat { .. } => (0.2, None),
                Event::Tug { .. } => (-0.1, None),
                Event::TongueShot { .. } => (0.12, None),
                _ => continue,
            };
            self.wobble.kick(kick);
            if let Some(burst) = burst {
                turn.show.effects.burst(burst.times(self.size.sqrt()), chest);
            }
        }
        self.chewing = (self.chewing - TICK_SECONDS).max(0.0);
        self.bulge = slide(self.bulge, 0.0, BULGE.0);
        let Some(catch) = turn.show.mouthful(turn.city) else { return };
        let (effects, mouth) = (&mut turn.show.effects, turn.show.mouth);
        self.wobble.kick(-0.24);
        if catch.kind == Kind::Building {
            (self.chewing, self.bulge) = (BULGE.0, 1.0);
            effects.cue(shockwave(chest.at, self.size));
            effects.burst(Burst::POOF.times(self.size), Anchor::new(chest.at, 10.0));
            effects.burst(Burst::DEBRIS.times(self.size.sqrt()), mouth);
        } else {
            self.chewing = self.chewing.max(CHEW_SECONDS);
            effects.burst(Burst::CRUMBS.times(self.size), mouth);
        }
    }

    /// A bubble swells for as long as the tongue is stuck, and bursts when it is free.
    fn blow_gum(&mut self, turn: &mut Turn) {
        if self.gummed == 0.0 {
            return;
        }
        self.gummed = (self.gummed - TICK_SECONDS).max(0.0);
        let swell = if turn.show.calm { 1.0 } else { 1.4 / (1.0 + self.gummed) };
        let gum =
            Sticker { scale: self.size * swell, ..Sticker::new("threats/gum", turn.show.mouth) };
        turn.show.marks.push(Mark::Standing(gum));
        if self.gummed == 0.0 {
            turn.show.effects.burst(Burst::SPLASH.times(self.size.sqrt()), turn.show.mouth);
        }
    }

    fn emote(&mut self, act: &mut Act, turn: &Turn) {
        let (frog, time) = (turn.city.frog(), turn.show.idle_seconds(turn.city));
        act.stretch(self.wobble.tick().clamp(-0.45, 0.45) + 0.014 * (time * 3.0).sin());
        let bulge = BULGE.1 * smooth(self.bulge) * (1.0 + 0.12 * (time * 19.0).sin());
        act.squash = Vec2::new(act.squash.x * (1.0 + bulge), act.squash.y * (1.0 + bulge / 2.0));
        act.moods.set(Mood::Open, turn.show.lash.is_some());
        act.moods.set(Mood::Full, self.chewing > 0.0 && turn.show.lash.is_none());
        act.moods.set(Mood::Blink, self.chewing > CHEW_SECONDS / 2.0);
        act.moods.set(Mood::Alarm, frog.activity.is_busy());
        // Which way the frog's front is across the screen: it leans back from that.
        let rightward = Vec2::from_heading(self.heading - turn.show.camera_heading).x;
        match frog.activity {
            Activity::Struggling(_) | Activity::Netted(_) => {
                act.tilt = -0.16 * rightward + 0.04 * (time * 37.0).sin();
                act.stride = 0.12 * (time * 30.0).sin();
            }
            Activity::Pulled { .. } => {
                (act.lift, act.tilt) = (26.0 * self.size, 0.3 * rightward);
                act.stride = 0.25 * (time * 26.0).sin();
                act.moods.set(Mood::Leap, true);
            }
            Activity::KnockedBack { left, .. } => {
                let left = left.seconds().0;
                (act.lift, act.tilt) = (160.0 * left * self.size, 0.5 * (left * 24.0).sin());
            }
            Activity::Idle | Activity::Moving { .. } => {}
        }
        if turn.city.has(Power::Camouflage) {
            act.opacity = 0.7;
        }
        if !frog.invulnerability.is_zero() {
            act.opacity = 0.75 + 0.2 * (time * 16.0).sin();
        }
    }
}

fn shockwave(at: Vec2, size: f32) -> Cue {
    Cue { picture: "fx/ripple", at, radius: 260.0 * size, seconds: 0.8 }
}

impl ScriptTrait for Frog {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        Turn::take(context, |turn| self.animate(turn))
    }
}

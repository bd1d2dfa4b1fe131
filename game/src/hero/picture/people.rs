//! The volunteers: on foot, in hand, in flight and in a monster.

use super::Frame;
use crate::hero::tracks::Mover;
use crate::stage::nodes::Cutout;
use crate::stage::{Act, Art, Easel, Joint, Mood, Puppet, faded};
use fyrox::core::color::Color;
use fyrox::scene::graph::Graph;
use rules::Vec2;
use rules::hero::{MonsterDoing, PersonDoing, PersonKind, PersonView};

/// One of however many volunteers of this kind have been drawn.
fn costume(art: &Art, kind: PersonKind, look: u8) -> String {
    let numbered = |number: usize| format!("volunteers/{}-{number}", kind.id());
    let count = (1..).take_while(|&number| art.picture(&numbered(number)).is_some()).count();
    numbered(1 + usize::from(look) % count.max(1))
}

fn puppet<'a>(frame: Frame, person: PersonView, picture: &'a str) -> Puppet<'a> {
    Puppet {
        mirrored: person.facing < 0,
        time: frame.clock(person.id.0),
        ..Puppet::new(picture, frame.place(Mover::Person(person.id), person.position))
    }
}

/// Those who are on their own feet, or on their way there.
pub fn crowd(frame: Frame, easel: &mut Easel) {
    for person in frame.play.game().people() {
        let picture = costume(easel.art, person.kind, person.look);
        let mut puppet = puppet(frame, person, &picture);
        let (act, facing, clock) = (&mut puppet.act, f32::from(person.facing), puppet.time);
        match person.doing {
            PersonDoing::Carried | PersonDoing::Flying => continue,
            PersonDoing::Raining => {
                let hand = match person.kind {
                    PersonKind::Child => Vec2::new(-19.0 * facing, -34.0),
                    PersonKind::Adult => Vec2::new(-23.0 * facing, -64.0),
                    PersonKind::Heavy => Vec2::new(-36.0 * facing, -63.0),
                };
                act.moods.set(Mood::Leap, true);
                easel.put(
                    "volunteers/umbrella",
                    puppet.at + hand,
                    1.0,
                    -0.24 * facing,
                    Color::WHITE,
                );
            }
            PersonDoing::Waiting => {
                let hop = (clock * 7.0).sin().max(0.0) * f32::from((clock * 0.9).sin() > 0.3);
                act.lift = 9.0 * hop;
                act.moods.set(Mood::Leap, hop > 0.3);
            }
            PersonDoing::Following => {
                act.stride = 0.7 * (clock * 19.0).sin();
                act.lift = 4.0 * act.stride.abs();
            }
            PersonDoing::Jumping => act.moods.set(Mood::Leap, true),
            PersonDoing::Tumbling => {
                act.moods.set(Mood::Alarm, true);
                act.tilt = -0.5 * facing + 0.3 * (clock * 15.0).sin();
            }
            PersonDoing::Dazed => {
                act.moods.set(Mood::Alarm, true);
                act.tilt = 0.12 * (clock * 9.0).sin();
                act.stretch(-0.12);
            }
        }
        easel.puppet(puppet);
    }
}

/// Those who are held or thrown.
pub fn ammunition(frame: Frame, easel: &mut Easel) {
    let hero = frame.play.game().hero();
    for person in frame.play.game().people() {
        let picture = format!("{}-flying", costume(easel.art, person.kind, person.look));
        let mut puppet = puppet(frame, person, &picture);
        let heading = match person.doing {
            PersonDoing::Flying => {
                let wake = puppet.at - person.velocity.direction().unwrap_or_default() * 80.0;
                let turn = person.velocity.y.atan2(person.velocity.x);
                easel.put("pow/speed-lines", wake, 0.9, turn, faded(Color::WHITE, 0.8));
                person.velocity
            }
            PersonDoing::Carried => {
                let facing = f32::from(hero.facing);
                let palm = match hero.aim {
                    _ if hero.is_fallen => Vec2::new(0.0, -36.0),
                    Some(_) => Vec2::new(-19.0 * facing, -112.0),
                    None => Vec2::new(0.0, -112.0),
                };
                let belly = if person.kind == PersonKind::Heavy { 22.0 } else { 9.0 };
                puppet.at = frame.place(Mover::Hero, hero.position) + palm - Vec2::new(0.0, belly);
                hero.aim.map_or(Vec2::new(facing, 0.0), |aim| {
                    aim.direction() + Vec2::new(0.4 * facing, 0.0)
                })
            }
            _ => continue,
        };
        puppet.mirrored = heading.x < 0.0;
        puppet.act.tilt = (heading.y / heading.x).atan();
        puppet.act.stride = 0.3 * (puppet.time * 14.0).sin();
        easel.puppet(puppet);
    }
}

/// The legs that stick out of each monster that is eating. They slip in as the meal goes on.
pub fn meals(frame: Frame, easel: &mut Easel, graph: &Graph) {
    for (monster, &node) in frame.play.game().monsters().zip(&frame.play.set().monsters) {
        let MonsterDoing::Eating { kind, look, remaining, total } = monster.doing else { continue };
        let Some(eater) = graph[node].cast::<Cutout>().map(|cutout| frame.puppet(cutout)) else {
            continue;
        };
        let mouth = easel.art.pivot(eater.picture, Joint::Mouth).unwrap_or_default();
        let picture = format!("{}-legs", costume(easel.art, kind, look));
        let act = Act {
            tilt: 1.2 * f32::from(monster.facing),
            stride: 0.5 * (eater.time * 17.0).sin(),
            ..Act::default()
        };
        let scale = 0.6 + 0.55 * (remaining.0 / total.0.max(0.01)).sqrt();
        easel.puppet(Puppet {
            act,
            scale,
            mirrored: eater.mirrored,
            ..Puppet::new(&picture, eater.place(mouth))
        });
    }
}
